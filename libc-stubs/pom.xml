<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rivet</groupId>
    <artifactId>rivet</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rivet-libc-stubs</artifactId>
  <description>Start-up code, a small C library and compiler helpers.</description>
</project>
