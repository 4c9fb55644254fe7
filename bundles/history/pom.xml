<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.precis</groupId>
    <artifactId>precis-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>precis-history</artifactId>
  <description>The summaries that users have saved.</description>

  <dependencies>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-runtime</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-store</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
