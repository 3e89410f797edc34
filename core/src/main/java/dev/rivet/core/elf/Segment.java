package dev.rivet.core.elf;

/// A program header.
///
/// @param address the virtual address, where the program uses the segment
/// @param physicalAddress the load address, where a bare machine holds it at reset
public record Segment(
        int type,
        int flags,
        long offset,
        long address,
        long physicalAddress,
        long fileSize,
        long memorySize,
        long alignment) {}
