package dev.rivet.linker.relax;

/// Why a site was left long.
enum Obstacle {
    NOT_MARKED("not marked R_RISCV_RELAX"),
    DISABLED("turned off"),
    UNEXPECTED_CODE("not the instructions that the relocation implies"),
    SKIPPED("the branch before it skips exactly its size"),
    NO_LOW_PART("no low part uses it"),
    SETS_GP("sets gp"),
    NO_GP("gp is not available"),
    DYNAMIC("bound at run time"),
    HOLDS_JUMP("shrinking it would put a jal or a branch out of range"),
    NO_SHORTER_FORM("no shorter instruction does this on its target"),
    OUT_OF_RANGE("out of range"),
    UNSTABLE("in range only while it stays long");

    final String text;

    Obstacle(String text) {
        this.text = text;
    }
}
