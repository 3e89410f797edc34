<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rivet</groupId>
    <artifactId>rivet</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rivet-compiler</artifactId>
  <description>LLVM IR to RISC-V instructions.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.rivet</groupId>
      <artifactId>rivet-assembler</artifactId>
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
