package dev.rivet.simulator.vector;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.EngineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import dev.rivet.simulator.observe.TraceFormat;
import dev.rivet.simulator.observe.Tracer;
import dev.rivet.simulator.trial.Snippet;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorDisplayTest {
    private static final String CODE =
            """
            vsetivli zero, 5, e32, m2, ta, ma
            vid.v v8
            vmseq.vi v0, v8, 1
            vadd.vi v12, v8, 2, v0.t
            vsetivli zero, 2, e16, mf2, ta, ma
            vsaddu.vi v4, v8, -1
            vse16.v v4, (s0)
            vlseg2e16.v v2, (s0)
            vmv1r.v v1, v4
            """;

    @TempDir Path folder;

    @Test
    void theTraceShowsElements() throws IOException {
        assertThat(trace(TraceFormat.TEXT))
                .contains(
                        "v8=[00000000 00000001 00000002 00000003 00000004] vl=5 e32,m2,ta,ma",
                        "v0=[01000] vl=5",
                        "v2=[ffff 0000] v3=[ffff 0000] vl=2 e16,mf2,ta,ma");
    }

    @Test
    void theCommitLogHasSpikesForm() throws IOException {
        String zero = "0x0000000000000000";
        String vstart = " c8_vstart " + zero;
        assertThat(trace(TraceFormat.SPIKE).replaceAll("mem 0x\\w+", "mem ADDRESS"))
                .contains(
                        ")"
                                + vstart
                                + " c3104_vl 0x0000000000000005 c3105_vtype 0x00000000000000d1\n",
                        ") e32 m2 l5 v8  0x00000003000000020000000100000000"
                                + vstart
                                + " v9  "
                                + zero
                                + "0000000000000004\n",
                        ") e32 m2 l5" + vstart + " v12 " + zero + "0000000300000000\n",
                        ") e16 mf2 l2" + vstart + " mem ADDRESS 0xffff mem ADDRESS 0xffff\n");
    }

    @Test
    void statisticsCountLanesOnBothEngines() throws IOException {
        for (EngineKind engine : List.of(EngineKind.INTERPRETER, EngineKind.TRANSLATOR)) {
            RunOptions options = RunOptions.builder().engine(engine).statistics(true).build();
            String json = requireNonNull(Simulator.run(program(), options).statistics()).toJson();
            assertThat(json)
                    .containsIgnoringWhitespaces(
                            "\"vectorLanes\": {\"instructions\": 6, \"available\": 36, \"body\": 21, \"active\": 17}");
        }
    }

    private String trace(TraceFormat format) throws IOException {
        var out = new StringWriter();
        Simulator.run(
                program(),
                RunOptions.builder().addObserver(new Tracer(out, format, List.of())).build());
        return out.toString();
    }

    private Executable program() throws IOException {
        return Snippet.build("rv64gcv", CODE, folder);
    }
}
