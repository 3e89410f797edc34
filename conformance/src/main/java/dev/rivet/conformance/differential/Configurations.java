package dev.rivet.conformance.differential;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.hart.VectorOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/// The matrix that the fuzzer draws from: for each seed, the options of one build and run.
final class Configurations {
    /// Every ABI, and each scalar extension both present and absent.
    static final List<String> TARGETS =
            List.of(
                    "rv64gc lp64d",
                    "rv64gc lp64d",
                    "rv64gc_zba_zbb_zbs_zicond lp64d",
                    "rv64gc_zba_zbb_zbc_zbs_zcb_zfa_zfh_zabha_zacas lp64d",
                    "rv64imafc_zfhmin_zbs lp64f",
                    "rv64imac_zdinx_zhinx_zicond lp64",
                    "rv64imafd lp64",
                    "rv64i lp64",
                    "rv64ec_zmmul lp64e",
                    "rv32imac ilp32",
                    "rv32ima_zba_zbb_zbs_zicond_zca_zcb_zcmp_zcmt ilp32",
                    "rv32imafdc ilp32d",
                    "rv32gc_zbb_zfa_zfh_zabha ilp32d",
                    "rv32imafdc ilp32f",
                    "rv32imac_zdinx_zhinxmin_zilsd ilp32",
                    "rv32i ilp32",
                    "rv32e ilp32e",
                    "rv32emac_zfinx ilp32e");

    /// V and its subsets, on both widths.
    private static final List<String> VECTOR_TARGETS =
            List.of(
                    "rv64gcv lp64d",
                    "rv64gcv lp64d",
                    "rv64gcv_zba_zbb_zbs lp64d",
                    "rv64gcv_zba_zbb_zbs_zfa_zfh_zvfh_zvbb lp64d",
                    "rv64gcv_zvl256b lp64d",
                    "rv32gcv ilp32d",
                    "rv32imac_zve64x ilp32",
                    "rv32imafc_zve32f_zvl128b ilp32f",
                    "rv32imac_zve32x_zvl64b ilp32",
                    "rv64imafc_zve64f lp64f");

    /// As multiples of the least that the target allows.
    private static final List<Integer> VLEN_FACTORS = List.of(1, 1, 1, 2, 2, 4, 8);

    private static final List<String> LEVELS = List.of("-O0", "-O2", "-O2", "-O2", "-Oz");
    private static final List<String> ADDRESSING = List.of("", "", "-fPIE", "-mcmodel=medany");
    private static final String TRANSLATOR =
            EngineKind.TRANSLATOR.isAvailable() ? "--engine=translator" : "";
    private static final List<String> EXTRAS =
            List.of("", "", "", "--no-relax", "-msave-restore", TRANSLATOR, TRANSLATOR);

    /// The optimiser folds much of what would test the compiler, so many seeds do without it.
    private static final List<String> OPTIMIZER =
            List.of(
                    "--opt=off",
                    "--opt=off",
                    "--opt=off",
                    "--opt=off",
                    "--opt=on",
                    "--opt=on",
                    "--opt=on -O1",
                    "--opt=on -O3",
                    "--opt=on -Os");

    /// For the seeds that use the optimiser.
    private static final List<String> LINK_TIME = List.of("", "", "--lto=fat", "--lto=thin");

    private Configurations() {}

    /// @param lists the user's options, one from each list; a target among them replaces the
    ///   seed's, and the rest come last and so win
    static List<String> choose(long seed, boolean vectors, List<List<String>> lists) {
        var random = new SplittableRandom(~seed);
        var another = new SplittableRandom(seed);
        List<String> given =
                lists.stream().map(list -> list.get(another.nextInt(list.size()))).toList();
        var words = new ArrayList<String>();
        List<String> targets = vectors ? VECTOR_TARGETS : TARGETS;
        String[] target = targets.get(random.nextInt(targets.size())).split(" ", -1);
        if (given.stream().noneMatch(word -> word.matches("-m(arch|abi|cpu)\\b.*"))) {
            words.addAll(List.of("-march=" + target[0], "-mabi=" + target[1]));
        }
        for (List<String> dimension : List.of(LEVELS, ADDRESSING, EXTRAS, OPTIMIZER)) {
            words.addAll(List.of(dimension.get(random.nextInt(dimension.size())).split(" ", -1)));
        }

        if (given.contains("--opt=on")
                || (words.contains("--opt=on") && !given.contains("--opt=off"))) {
            words.add(LINK_TIME.get(random.nextInt(LINK_TIME.size())));
        }
        words.removeIf(String::isEmpty);
        words.addAll(given);
        return words;
    }

    /// A vector machine for `isa`. The user's options go after these.
    static List<String> machine(long seed, Isa isa) {
        if (!isa.has(Extension.ZVE32X)) {
            return List.of();
        }
        var random = new SplittableRandom(seed * 3);
        int least = Math.max(Long.SIZE, isa.minVlen());
        int vlen =
                Math.min(
                        VectorOptions.MAX_VLEN,
                        least * VLEN_FACTORS.get(random.nextInt(VLEN_FACTORS.size())));
        return List.of("--vlen=" + vlen, "--agnostic=random");
    }
}
