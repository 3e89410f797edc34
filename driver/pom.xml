<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rivet</groupId>
    <artifactId>rivet</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rivet-driver</artifactId>
  <description>The public Java API: compile, link and run in memory.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-linker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-libc-stubs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
