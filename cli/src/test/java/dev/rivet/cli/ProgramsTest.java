package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.testing.Project;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The project's self-checking programs, through `rivet test`.
final class ProgramsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "examples -march=rv64gc,rv32i -O0 -O2",
                "examples/words.c --libc=glibc",
                "examples/words.c --libc=picolibc -march=rv32imac,rv32e,rv64gc,rv64i",
                "tests/cases/asm --relaxation=on,off",
                "tests/cases/link",
                "tests/cases/sim --engine=interpreter,translator",
                "tests/cases/vector --opt=off --engine=interpreter,translator --agnostic=keep,ones,random",
                "tests/cases/codegen --opt=off -O0 -O2",
                "tests/programs/vector --opt=off -O0 -mtune=spacemit-x60",
                "tests/programs --opt=off",
                "tests/programs --exclude=programs/libc",
                "tests/cases/codegen",
                "tests/programs/optimize -march=rv32gcv,rv64gcv -O3",
                "tests/programs/ir --opt=off --filter=intrinsics -march=rv32gc,rv64gc -O0",
                "tests/programs/ir --opt=off --filter=rare-operations -march=rv32imac,rv32e,rv32gc,rv64i -O0 -O2",
                "tests/programs/ir --opt=off --filter=rare-intrinsics -march=rv32gc,rv32imafc -O0 -O2",
                "tests/programs/ir --opt=off --filter=paired-variadics|fused-bfloat -march=rv32e,rv32gc,rv64em --check",
                "tests/programs/libc/lifetime.c -fPIC",
                "examples/words.c --check",
                "tests/programs/codegen/packed.c -march=rv32imacp,rv64gcp",
                "tests/programs/codegen --opt=off -march=rv32imafdc,rv64gc_zba_zbb_zbs_zicond_zacas_zabha -O0 -Oz",
                "tests/programs/codegen --opt=off --filter=addresses -mcmodel=medany",
                "tests/programs/codegen --opt=off --filter=addresses|switches -mcmodel=large",
                "tests/programs/codegen --opt=off --filter=addresses|switches -fPIC --libc=glibc",
                "tests/programs/codegen --opt=off --filter=addresses -fPIC -mtls-dialect=desc",
                "tests/programs/codegen --opt=off --filter=frame -march=rv32ec,rv64em,rv32imafc_zcmp,rv32imc_zdinx_zilsd -O2 -Oz",
                "tests/programs/codegen --opt=off --filter=frame -march=rv64gc -mabi=lp64,lp64f",
                "tests/programs/codegen --opt=off --filter=frame -msave-restore -ffixed-x5 -fno-omit-frame-pointer -Os",
                "tests/programs/codegen --opt=off -mtune=sifive-u74,spacemit-x60",
                "tests/unwinding --libc=glibc -mtune=sifive-u74",
                "tests/interrupts --libc=picolibc -march=rv32imac_zicsr,rv64gc",
                "tests/cryptography -march=rv32imac_zkn_zks,rv64gc_zkn_zks --against=llvm",
                "tests/unwinding --libc=glibc -O0 -O2 -Oz",
                "tests/programs/libc -march=rv32i,rv32imafc,rv32gc,rv32ec,rv64i,rv64imfc,rv64em",
                "tests/programs/libc -march=rv32imac_zcmp_zcmt -Oz",
                "tests/programs/libc --libc=glibc -march=rv64gc_zfh",
            })
    void allPass(String line) {
        var words = new ArrayList<>(List.of(line.split(" ", -1)));
        words.set(0, Project.ROOT.resolve(words.getFirst()).toString());
        assertThat(Cli.run("test", words)).matches("[1-9]\\d* passed, 0 failed\n");
    }
}
