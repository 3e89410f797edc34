<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rivet</groupId>
    <artifactId>rivet</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rivet-conformance</artifactId>
  <description>Tools that check programs, and rivet itself.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-driver</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
  </dependencies>
</project>
