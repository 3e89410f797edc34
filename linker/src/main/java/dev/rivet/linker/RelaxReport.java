package dev.rivet.linker;

import com.google.gson.GsonBuilder;
import java.util.List;

/// What relaxation saved, and what it could not.
///
/// @param bytesSaved by all kinds and by padding, less the jump table
/// @param paddingSaved the `R_RISCV_ALIGN` padding that was not needed
/// @param rounds how often the code was laid out
public record RelaxReport(
        long bytesSaved,
        long paddingSaved,
        long jumpTableBytes,
        int rounds,
        List<Saving> kinds,
        List<Saving> functions,
        List<ShortSite> shortSites,
        List<LongSite> longSites) {
    /// For a link without relaxation.
    public static final RelaxReport NONE =
            new RelaxReport(0, 0, 0, 0, List.of(), List.of(), List.of(), List.of());

    /// The instructions shortened or deleted by one kind of relaxation, or in one function.
    public record Saving(String name, int sites, long bytes) {}

    /// An instruction that was shortened or deleted. A deleted one has the address of the next.
    public record ShortSite(long address, String kind, String target, int bytes) {}

    /// A call or a high part that kept its size.
    public record LongSite(
            long address, String place, String function, String target, String reason) {}

    public String toJson() {
        return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this)
                + "\n";
    }

    public String toText() {
        var out = new StringBuilder("Relaxation saved " + bytesSaved + " bytes.\n");
        appendTable(out, "kind", kinds);
        if (paddingSaved != 0) {
            out.append("%8d %7s  alignment\n".formatted(paddingSaved, ""));
        }
        if (jumpTableBytes != 0) {
            out.append("%8d %7s  the jump table itself\n".formatted(-jumpTableBytes, ""));
        }
        appendTable(out, "function", functions);
        out.append("\nSites left long: ").append(longSites.size()).append('\n');
        for (LongSite site : longSites) {
            out.append("  ").append(site.place).append(" in ").append(site.function);
            out.append(", to ").append(site.target).append(": ").append(site.reason).append('\n');
        }
        return out.toString();
    }

    private static void appendTable(StringBuilder out, String heading, List<Saving> rows) {
        out.append("\n   bytes   sites  ").append(heading).append('\n');
        for (Saving row : rows) {
            out.append("%8d %7d  %s\n".formatted(row.bytes, row.sites, row.name));
        }
    }
}
