package dev.rivet.conformance.bench;

import java.util.DoubleSummaryStatistics;

/// Prints rivet's figures beside a peer's, a row at a time. Closing it prints the geometric mean
/// and the worst ratio.
final class Table implements AutoCloseable {
    /// How the two figures of a row become a ratio.
    enum Ratio {
        /// The peer's time over rivet's: higher is better.
        SPEED("peer/rivet"),
        /// rivet's figure over the peer's: lower is better.
        COST("rivet/peer"),
        /// rivet's figure over the peer's: higher is better.
        GAIN("rivet/peer");

        private final String heading;

        Ratio(String heading) {
            this.heading = heading;
        }
    }

    private final Ratio ratio;
    private final DoubleSummaryStatistics logarithms = new DoubleSummaryStatistics();

    /// `title` says what is measured, and in which unit.
    Table(String title, String peer, Ratio ratio) {
        this.ratio = ratio;
        System.out.printf("%n%s%n%-24s%16s%16s%12s%n", title, "", "rivet", peer, ratio.heading);
    }

    /// Adds the two times that [Bench#race] gave, rivet's first.
    void row(String name, double[] seconds) {
        row(name, seconds[0], seconds[1]);
    }

    void row(String name, double rivet, double peer) {
        double value = ratio == Ratio.SPEED ? peer / rivet : rivet / peer;
        logarithms.accept(Math.log(value));
        System.out.printf("%-24s%16s%16s%12.3f%n", name, figure(rivet), figure(peer), value);
    }

    /// A figure that has no peer, and so is left out of the mean.
    void row(String name, double rivet) {
        System.out.printf("%-24s%16s%n", name, figure(rivet));
    }

    @Override
    public void close() {
        if (logarithms.getCount() > 1) {
            double worst = ratio == Ratio.COST ? logarithms.getMax() : logarithms.getMin();
            System.out.printf("%-56s%12.3f%n", "geometric mean", Math.exp(logarithms.getAverage()));
            System.out.printf("%-56s%12.3f%n", "worst", Math.exp(worst));
        }
    }

    private static String figure(double value) {
        return value == Math.rint(value) ? "%,.0f".formatted(value) : "%.3f".formatted(value);
    }
}
