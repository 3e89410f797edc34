package dev.rivet.core.timing;

import java.util.List;

/// A number of cycles that may depend on an instruction's [Shape], such as `max(4,2*beats)`.
/// Division rounds up, and every value is kept between 0 and [#LIMIT].
sealed interface Formula {
    int LIMIT = 1 << 20;

    List<String> VARIABLES = List.of("beats", "elements", "fields", "levels", "sew");

    long evaluate(Shape shape, int datapath);

    record Constant(int value) implements Formula {
        @Override
        public long evaluate(Shape shape, int datapath) {
            return value;
        }
    }

    record Variable(String name) implements Formula {
        @Override
        public long evaluate(Shape shape, int datapath) {
            return switch (name) {
                case "beats" ->
                        Math.max(1, Math.ceilDiv((long) shape.elements() * shape.sew(), datapath));
                case "elements" -> shape.elements();
                case "fields" -> shape.fields();
                case "levels" -> Integer.numberOfTrailingZeros(Math.max(1, datapath / shape.sew()));
                default -> shape.sew();
            };
        }
    }

    /// @param operator `+`, `*`, `/`, or `m` for the greater
    record Binary(char operator, Formula left, Formula right) implements Formula {
        @Override
        public long evaluate(Shape shape, int datapath) {
            long a = left.evaluate(shape, datapath);
            long b = right.evaluate(shape, datapath);
            long value =
                    switch (operator) {
                        case '+' -> a + b;
                        case '*' -> a * b;
                        case '/' -> Math.ceilDiv(a, Math.max(1, b));
                        default -> Math.max(a, b);
                    };
            return Math.min(value, LIMIT);
        }
    }
}
