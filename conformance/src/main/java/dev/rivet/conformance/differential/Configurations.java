package dev.rivet.conformance.differential;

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

    private static final List<String> LEVELS = List.of("-O0", "-O2", "-O2", "-O2", "-Oz");
    private static final List<String> ADDRESSING = List.of("", "", "-fPIE", "-mcmodel=medany");
    private static final List<String> EXTRAS =
            List.of(
                    "",
                    "",
                    "",
                    "--no-relax",
                    "-msave-restore",
                    "--engine=translator",
                    "--engine=translator");

    private Configurations() {}

    /// @param lists the user's options, one from each list; a target among them replaces the
    ///   seed's, and the rest come last and so win
    static List<String> choose(long seed, List<List<String>> lists) {
        var random = new SplittableRandom(~seed);
        var another = new SplittableRandom(seed);
        List<String> given =
                lists.stream().map(list -> list.get(another.nextInt(list.size()))).toList();
        var words = new ArrayList<String>();
        String[] target = TARGETS.get(random.nextInt(TARGETS.size())).split(" ", -1);
        if (given.stream().noneMatch(word -> word.matches("-m(arch|abi|cpu)\\b.*"))) {
            words.addAll(List.of("-march=" + target[0], "-mabi=" + target[1]));
        }
        for (List<String> dimension : List.of(LEVELS, ADDRESSING, EXTRAS)) {
            words.add(dimension.get(random.nextInt(dimension.size())));
        }
        words.removeIf(String::isEmpty);
        words.addAll(given);
        return words;
    }
}
