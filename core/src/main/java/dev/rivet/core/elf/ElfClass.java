package dev.rivet.core.elf;

/// ELF32 or ELF64, with the sizes in bytes of its structures.
public enum ElfClass {
    ELF32(4),
    ELF64(8);

    private final int wordSize;

    ElfClass(int wordSize) {
        this.wordSize = wordSize;
    }

    public static ElfClass ofXlen(int xlen) {
        return xlen == 32 ? ELF32 : ELF64;
    }

    public int xlen() {
        return 8 * wordSize;
    }

    public int wordSize() {
        return wordSize;
    }

    public int headerSize() {
        return 40 + 3 * wordSize;
    }

    public int segmentHeaderSize() {
        return 8 + 6 * wordSize;
    }

    public int sectionHeaderSize() {
        return 16 + 6 * wordSize;
    }

    public int symbolSize() {
        return 8 + 2 * wordSize;
    }

    public int relocationSize() {
        return 3 * wordSize;
    }
}
