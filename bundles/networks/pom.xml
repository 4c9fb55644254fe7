<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.precis</groupId>
    <artifactId>precis-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>precis-networks</artifactId>
  <description>What the recurrent networks share: custom layers, embeddings, the training loop and request batching.</description>

  <dependencies>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-library-dl4j</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.precis</groupId>
      <artifactId>precis-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
