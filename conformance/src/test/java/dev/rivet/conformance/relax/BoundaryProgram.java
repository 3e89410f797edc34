package dev.rivet.conformance.relax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/// A random self-checking program, with a layout that puts its sites at the edges of their ranges.
///
/// Each check compares what a relaxable sequence gave with a word that the linker filled in. The
/// program reports through `tohost`, so it runs at any address.
final class BoundaryProgram {
    private static final long[] RV32_BASES = {0, 0x1e000, 0x7ff00000L, 0x80000000L, 0xff000000L};
    private static final long[] RV64_BASES = {0, 0x1e000, 0x70000000L, 0x80000000L, 0x200000000L};

    /// The edges of `c.li`, the zero page and `c.lui`.
    private static final long[] ABSOLUTE_EDGES = {0, 31, -32, 2047, -2048, 0x1f7ff, -0x20800};

    private static final int MIB = 1 << 20;
    private static final int FUNCTIONS = 6;
    private static final int DATA_SIZE = 4352;

    final String march;
    final String source;
    final List<String> linkerArguments = new ArrayList<>();

    private final SplittableRandom random;
    private final boolean wide;
    private final long base;
    private final boolean tableJumps;
    private final StringBuilder code = new StringBuilder();
    private final StringBuilder words = new StringBuilder();
    private int labels;
    private int expectedSum;

    BoundaryProgram(long seed) {
        random = new SplittableRandom(seed);
        wide = random.nextBoolean();
        base = pick(wide ? RV64_BASES : RV32_BASES);
        boolean compressed = random.nextInt(5) > 0;
        tableJumps = compressed && random.nextInt(4) == 0;
        march =
                (wide ? "rv64im" : "rv32im")
                        + (compressed ? "c" : "")
                        + "_zicsr"
                        + (tableJumps ? "_zcmt" : "");
        prologue();
        for (int count = random.nextInt(5, 40); count > 0; count--) {
            step();
        }
        epilogue();
        source = code + ".section .rodata\n.balign 8\n" + words;
        chooseLayout();
    }

    private void prologue() {
        emit(".section .text.back, \"ax\"");
        function(0);
        gapNear(2048 - 100);
        emit(".text\n.globl _start\n_start:");
        exact("lla gp, __global_pointer$");
        if (tableJumps) {
            // lui reaches 0, which the base is if no table is made.
            emit("lla t0, __jvt_base$\ncsrw jvt, t0");
        }
        emit("li s0, 0\nli tp, 0x4000");
    }

    private void step() {
        String region = pick("", "", "", "", "norvc", "norelax");
        emit(region.isEmpty() ? "" : ".option push\n.option " + region);
        switch (random.nextInt(9)) {
            case 0, 1 -> call();
            case 2 -> alignment();
            case 3 ->
                    address(
                            pick(
                                    "data + " + dataOffset(),
                                    "absolute" + random.nextInt(2),
                                    "absent"));
            case 4 -> sharedHighPart();
            case 5 -> storeAndLoad();
            case 6 -> threadLocal();
            case 7 -> difference();
            default -> gotLoad();
        }
        emit(region.isEmpty() ? "" : ".option pop");
    }

    private void call() {
        int function = random.nextInt(FUNCTIONS);
        for (int times = random.nextInt(12) == 0 ? 80 : random.nextInt(1, 4); times > 0; times--) {
            emit(
                    random.nextBoolean()
                            ? "call f%d".formatted(function)
                            : "lla ra, 1f\ntail f%d\n1:".formatted(function));
            expectedSum += 1 << function;
        }
    }

    private void alignment() {
        int boundary = 4 << random.nextInt(5);
        emit(
                ".balign %d\nauipc a0, 0\nandi a0, a0, %d\nli a1, 0"
                        .formatted(boundary, boundary - 1));
        compare();
    }

    /// `lui` reaches all of RV32, but only 2 GiB of RV64.
    private boolean luiReachesData() {
        return !wide || base < 0x80000000L;
    }

    private void address(String target) {
        if (random.nextBoolean() && (luiReachesData() || !target.startsWith("data"))) {
            emit("lui a0, %%hi(%1$s)\naddi a0, a0, %%lo(%1$s)".formatted(target));
        } else {
            emit("lla a0, " + target);
        }
        compareWith(target);
    }

    /// Offsets within 16 aligned bytes have the same high part, but may straddle gp's reach.
    private void sharedHighPart() {
        if (luiReachesData()) {
            int block = dataOffset() & -16;
            emit("lui t0, %%hi(data + %d)".formatted(block));
            for (int offset : new int[] {block, block + random.nextInt(16)}) {
                emit("addi a0, t0, %%lo(data + %d)".formatted(offset));
                compareWith("data + " + offset);
            }
        }
    }

    private void storeAndLoad() {
        String cell = pick("data + " + dataOffset(), "small" + random.nextInt(3));
        int value = random.nextInt(256);
        emit("li a1, %d\nsb a1, %s, t0\nlbu a0, %2$s".formatted(value, cell));
        compare();
        loadWord(cell);
        emit("lbu a1, 0(a1)");
        compare();
    }

    private void threadLocal() {
        int index = random.nextInt(4);
        if (random.nextBoolean()) {
            emit(
                    "lui a0, %%tprel_hi(tls%1$d)\nadd a0, a0, tp, %%tprel_add(tls%1$d)"
                            .formatted(index));
            emit("addi a0, a0, %%tprel_lo(tls%d)\nsub a0, a0, tp".formatted(index));
        } else if (random.nextBoolean()) {
            emit("la.tls.ie a0, tls" + index);
        } else {
            emit("1: auipc t1, %%tlsdesc_hi(tls%d)".formatted(index));
            emit(load() + " t2, %tlsdesc_load_lo(1b)(t1)\naddi a0, t1, %tlsdesc_add_lo(1b)");
            emit("jalr t0, 0(t2), %tlsdesc_call(1b)");
        }
        emit("li a1, " + (2046 + index));
        compare();
    }

    private void difference() {
        int id = labels++;
        emit(".Lfrom%d: auipc s1, 0".formatted(id));
        call();
        emit(".Lto%d: auipc a0, 0\nsub a0, a0, s1".formatted(id));
        compareWith(".Lto%1$d - .Lfrom%1$d".formatted(id));
    }

    private void gotLoad() {
        String target = pick("data", "small0", "absolute0", "absolute1", "absent", "f1");
        emit("lga a0, " + target);
        compareWith(target);
    }

    private void epilogue() {
        emit("mv a0, s0\nli a1, " + expectedSum);
        compare();
        emit("li a2, 0\nfail: slli a2, a2, 1\nori a2, a2, 1");
        exact("lla t0, tohost");
        emit("sw a2, 0(t0)\nsw zero, 4(t0)\n1: j 1b");
        function(1);
        gapNear(random.nextInt(1200, 2048));
        function(2);
        gapNear(0);
        function(3);
        emit(".section .far, \"ax\"");
        function(4);
        gapNear(random.nextInt(400));
        function(5);
        data();
    }

    private void data() {
        emit(".weak absent\n.globl data, small0, f1\n.data\n.balign 16\ndata: .space " + DATA_SIZE);
        for (int i = 0; i < 3; i++) {
            emit(".section .%s.small%d, \"aw\"".formatted(pick("data", "sdata", "bss"), i));
            emit("small%d: .space %d".formatted(i, random.nextInt(1, 2500)));
        }
        emit(".section .tbss, \"awT\", @nobits\n.space 2046");
        emit("tls0: .space 1\ntls1: .space 1\ntls2: .space 1\ntls3: .space 1");
        emit(".section .tohost, \"aw\", @progbits\n.balign 8\n.globl tohost\ntohost: .dword 0");
    }

    /// `.far` lies about a `jal`'s reach from the middle of the code.
    private void chooseLayout() {
        for (int i = 0; i < 2; i++) {
            long value = pick(ABSOLUTE_EDGES) + random.nextInt(-1, 2);
            linkerArguments.add("--defsym=absolute%d=%d".formatted(i, value));
        }
        if (random.nextBoolean()) {
            linkerArguments.add(
                    "--defsym=__global_pointer$=data+" + (2048 + random.nextInt(100, 150)));
        }
        linkerArguments.add("-Ttext=" + Long.toHexString(base));
    }

    /// The script that holds `.far` in place; without it the default layout gathers data.
    Optional<String> script() {
        long far = base + MIB + 2L * new SplittableRandom(source.hashCode()).nextInt(-200, 1500);
        return source.length() % 3 == 0
                ? Optional.empty()
                : Optional.of(
                        """
                        SECTIONS {
                          .text : { *(.text.back) *(.text) }
                          .rodata : { *(.rodata) }
                          .far %d : { *(.far) }
                          .data : { *(.data .data.* .sdata.*) *(.got) *(.tohost) }
                          .tbss : { *(.tbss) }
                          .bss : { *(.bss .bss.*) }
                        }
                        """
                                .formatted(far));
    }

    /// Near either end of gp's reach, where a test sets gp.
    private int dataOffset() {
        return random.nextInt(90, 160) + (random.nextBoolean() ? 4096 : 0);
    }

    private void function(int index) {
        emit(".balign %d".formatted(4 << random.nextInt(4)));
        emit("f%d: addi s0, s0, %d\nret".formatted(index, 1 << index));
    }

    private void gapNear(int bytes) {
        emit(".space " + ((bytes + random.nextInt(100)) & -4));
    }

    private void compareWith(String expression) {
        loadWord(expression);
        compare();
    }

    private void loadWord(String expression) {
        int id = labels++;
        words.append(".Lword%d: %s %s\n".formatted(id, wide ? ".dword" : ".word", expression));
        exact(load() + " a1, .Lword" + id);
    }

    /// Ends the program with this check's number unless `a0` equals `a1`.
    private void compare() {
        emit("beq a0, a1, 2f\nli a2, %d\nj fail\n2:".formatted(1 + labels++ % 100));
    }

    private String load() {
        return wide ? "ld" : "lw";
    }

    private void exact(String instruction) {
        emit(".option push\n.option norelax\n" + instruction + "\n.option pop");
    }

    private void emit(String lines) {
        code.append(lines).append('\n');
    }

    private long pick(long[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
