<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds the manual, the licences and shell completion to the distribution, and packs it for one platform. -->
<project default="archive">
  <property name="root" location="../.."/>
  <property name="home" location="${project.build.directory}/precis"/>
  <property name="folder" value="precis-${project.version}"/>
  <property name="archive" location="${project.build.directory}/${folder}-${platform}"/>
  <condition property="for.windows">
    <contains string="${platform}" substring="windows"/>
  </condition>

  <target name="licences">
    <copy todir="${home}/licences" includeEmptyDirs="false">
      <fileset dir="${root}" includes="**/target/licences/*/**" excludes="**/THIRD-PARTY.txt"/>
      <regexpmapper from="target/licences/([^/]+)-jar/(?:META-INF/)?(.+)" to="\1/\2" handledirsep="true"/>
    </copy>
    <concat destfile="${home}/licences/README.txt" encoding="UTF-8" outputencoding="UTF-8">
      <header file="src/licences.txt" filtering="false"/>
      <fileset dir="${root}" includes="**/target/licences/THIRD-PARTY.txt"/>
      <filterchain>
        <linecontainsregexp>
          <regexp pattern="^\s+\("/>
        </linecontainsregexp>
        <tokenfilter>
          <replaceregex pattern="^\s+((?:\((?:[^()]|\([^()]*\))*\) )+).*\(([^ ]+) - (.*)\)$" replace="\2  \1 \3"/>
        </tokenfilter>
        <sortfilter/>
        <uniqfilter/>
      </filterchain>
    </concat>
  </target>

  <target name="contents" depends="licences">
    <copy todir="${home}">
      <fileset dir="${root}" includes="README.md,CHANGELOG.md,docs/**"/>
    </copy>
    <java classname="dev.precis.launcher.Launcher" fork="true" failonerror="true" logError="true"
          output="${home}/share/precis-completion.bash">
      <classpath>
        <fileset dir="${home}/boot"/>
      </classpath>
      <sysproperty key="precis.home" value="${home}"/>
      <jvmarg value="@${home}/conf/common.options"/>
      <arg value="completion"/>
    </java>
  </target>

  <target name="zip" depends="contents" if="for.windows">
    <zip destfile="${archive}.zip">
      <zipfileset dir="${home}" prefix="${folder}"/>
    </zip>
  </target>

  <target name="tar" depends="contents" unless="for.windows">
    <tar destfile="${archive}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${home}" prefix="${folder}" excludes="bin/*"/>
      <tarfileset dir="${home}" prefix="${folder}" includes="bin/precis" filemode="755"/>
    </tar>
  </target>

  <target name="archive" depends="zip, tar"/>
</project>
