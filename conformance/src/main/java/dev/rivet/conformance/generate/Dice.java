package dev.rivet.conformance.generate;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Type;
import dev.rivet.ir.text.IrPrinter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One program's random choices: of types from its own palette, and of constants near the edges
/// where faults are.
final class Dice {
    /// What a group of eight vector registers holds, for each unit of `vscale`.
    static final int MAX_GROUP_BITS = 512;

    private static final List<Type> COMMON =
            List.of(Type.I8, Type.I16, Type.I32, Type.I32, Type.I64, Type.I64);
    private static final List<Integer> ODD_WIDTHS =
            List.of(1, 2, 5, 7, 12, 24, 31, 33, 40, 48, 63, 65, 96, 127, 128, 128, 129, 200, 256);
    private static final List<Type> FLOATS =
            List.of(
                    Type.FLOAT,
                    Type.FLOAT,
                    Type.DOUBLE,
                    Type.DOUBLE,
                    Type.HALF,
                    Type.BFLOAT,
                    Type.FP128);

    private static final List<Type> VECTOR_FLOATS =
            List.of(Type.FLOAT, Type.FLOAT, Type.DOUBLE, Type.DOUBLE, Type.HALF);

    /// Java specifies this generator's sequence, so a seed means the same everywhere.
    private final Random random;

    private final List<Type> palette = new ArrayList<>();

    /// The machine whose vectors the program is for; null for a scalar program.
    private final @Nullable Isa vectorIsa;

    Dice(long seed, @Nullable Isa vectorIsa) {
        this.vectorIsa = vectorIsa;
        // Neighbouring seeds would otherwise start with alike numbers.
        random = new Random(new SplittableRandom(seed).nextLong());
        for (int i = between(2, 4); i > 0; i--) {
            palette.add(pick(COMMON));
        }
        for (int i = chance(40) ? between(1, 3) : 0; i > 0; i--) {
            palette.add(Type.integer(pick(ODD_WIDTHS)));
        }
        for (int i = chance(40) ? between(1, 3) : 0; i > 0; i--) {
            palette.add(pick(FLOATS));
        }
        for (int i = chance(15) ? between(1, 2) : 0; i > 0; i--) {
            palette.add(
                    Type.vector(pick(palette).scalar(), pick(List.of(1, 2, 2, 3, 4, 4, 8)), false));
        }
        if (hasVectors()) {
            addVectors();
        }
    }

    /// A few lengths and elements, so that values meet each other. Fixed vectors may be of
    /// anything.
    private void addVectors() {
        List<Type> scalars = palette.stream().filter(Type::isScalar).toList();
        for (int lengths = between(1, 2); lengths > 0; lengths--) {
            boolean scalable = chance(65);
            int lanes =
                    pick(
                            scalable
                                    ? List.of(1, 2, 2, 4, 4, 4, 8, 8, 16)
                                    : List.of(1, 2, 2, 3, 4, 4, 4, 6, 8, 8, 16, 16, 32));
            for (int elements = between(1, 3); elements > 0; elements--) {
                Type element =
                        chance(30)
                                ? pick(VECTOR_FLOATS)
                                : chance(85) ? pick(COMMON) : chance(50) ? Type.I1 : pick(scalars);
                Type vector = Type.vector(element, lanes, scalable);
                palette.addAll(
                        Collections.nCopies(
                                3, allows(vector) ? vector : Type.vector(Type.I32, 4, scalable)));
            }
        }
    }

    /// Whether some vector machine has such elements.
    static boolean isVectorElement(Type element) {
        return COMMON.contains(element) || VECTOR_FLOATS.contains(element);
    }

    boolean hasVectors() {
        return vectorIsa != null;
    }

    /// No compiler can take a scalable vector apart into scalars, so the machine must have its
    /// element.
    boolean allows(Type type) {
        if (!type.isScalable() || vectorIsa == null) {
            return !type.isScalable();
        }
        Type element = type.element();
        boolean held =
                element.isInteger()
                        ? element == Type.I1 || COMMON.contains(element)
                        : vectorIsa.has(
                                        element == Type.HALF
                                                ? Extension.ZVFH
                                                : element == Type.FLOAT
                                                        ? Extension.ZVE32F
                                                        : Extension.ZVE64D)
                                && VECTOR_FLOATS.contains(element);
        return held
                && element.bits() <= vectorIsa.elen()
                && type.lanes() * vectorIsa.elen() >= Long.SIZE;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int least, int greatest) {
        return least + below(greatest - least + 1);
    }

    boolean chance(int percent) {
        return below(100) < percent;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /// One of the words in `choices`.
    String word(String choices) {
        return pick(List.of(choices.split(" ", -1)));
    }

    Type type() {
        return pick(palette);
    }

    Type scalar() {
        return type().scalar();
    }

    Type integer() {
        return pick(palette.stream().filter(Type::isInteger).toList());
    }

    /// `like` with another element, which `elements` gives.
    Type withElement(Type like, Supplier<Type> elements) {
        Type type = like.withScalar(elements.get());
        return allows(type) ? type : like.withScalar(Type.I32);
    }

    /// Any type that a function may take or return.
    Type typeOrAggregate() {
        Type type = type();
        if (!chance(12)) {
            return type;
        }
        return chance(30)
                ? Type.array(scalar(), between(1, 3))
                : Type.struct(
                        "",
                        List.of(scalar(), type.isScalable() ? type.element() : type, scalar())
                                .subList(0, between(1, 3)),
                        chance(20));
    }

    BigInteger bits(int width) {
        BigInteger power =
                BigInteger.ONE.shiftLeft(pick(List.of(below(width), width - 1, 7, 11, 15, 31, 32)));
        BigInteger near = BigInteger.valueOf(between(-2, 2));
        BigInteger number =
                switch (below(8)) {
                    case 0 -> near;
                    case 1 -> BigInteger.valueOf(between(-20, 40));
                    case 2 -> power.add(near);
                    case 3 -> near.subtract(power);
                    case 4 -> power.subtract(BigInteger.ONE).shiftLeft(below(width));
                    case 5 -> new BigInteger(between(1, width), random);
                    default -> new BigInteger(width, random);
                };
        return number.mod(BigInteger.ONE.shiftLeft(width));
    }

    /// Mostly of modest size, so that sums and products stay interesting.
    private BigInteger floatBits(Type type) {
        int fraction = type.fractionBits();
        int top = (1 << (type.bits() - 1 - fraction)) - 1;
        int exponent =
                chance(75)
                        ? Math.clamp(
                                top / 2
                                        + pick(
                                                List.of(
                                                        between(-3, 8),
                                                        between(-3, 8),
                                                        fraction,
                                                        31,
                                                        63)),
                                0,
                                top - 1)
                        : pick(List.of(0, 0, 1, top - 1, top, below(top)));
        BigInteger significand =
                chance(40) ? BigInteger.valueOf(below(8)).shiftLeft(fraction - 3) : bits(fraction);
        BigInteger magnitude = BigInteger.valueOf(exponent).shiftLeft(fraction).or(significand);
        return chance(40) ? magnitude.setBit(type.bits() - 1) : magnitude;
    }

    Operand constant(Type type) {
        return spell(any(type));
    }

    private Constant any(Type type) {
        if (type.isScalar()) {
            return type.isFloat()
                    ? new Constant.Real(type, floatBits(type))
                    : new Constant.Int(type, bits(type.bits()));
        }
        if (type.isScalable() || (type.isVector() && hasVectors() && chance(40))) {
            return new Constant.Splat(type, any(type.element()));
        }
        var members = new ArrayList<Constant>();
        while (members.size() < type.count()) {
            members.add(any(type.member(members.size())));
        }
        return new Constant.Aggregate(type, members);
    }

    /// An integer in every lane; for a float, these are its bits.
    static Operand splat(Type type, BigInteger number) {
        Type scalar = type.scalar();
        Constant lane =
                scalar.isFloat()
                        ? new Constant.Real(scalar, number)
                        : new Constant.Int(scalar, number);
        return spell(type.isVector() ? new Constant.Splat(type, lane) : lane);
    }

    static Operand splat(Type type, long number) {
        return splat(type, BigInteger.valueOf(number));
    }

    private static Operand spell(Constant constant) {
        return new Operand(constant.type(), IrPrinter.print(constant));
    }
}
