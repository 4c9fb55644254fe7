<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.precis</groupId>
    <artifactId>precis-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>precis-library-mallet</artifactId>
  <description>MALLET, whole in one bundle, and LDA on its sampler.</description>

  <dependencies>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>cc.mallet</groupId>
      <artifactId>mallet</artifactId>
      <version>${mallet.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
