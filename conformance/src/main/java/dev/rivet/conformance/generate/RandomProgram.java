package dev.rivet.conformance.generate;

import dev.rivet.conformance.generate.RandomFunction.Prototype;
import dev.rivet.conformance.generate.RandomFunction.Statement;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A whole random program. Its text names no target. A scalar one means the same on every target,
/// and a vector one on all that have the same VLEN.
public final class RandomProgram {
    static final List<String> BUFFERS = List.of("@first", "@second");
    static final String MIX_BUFFER = "@mix";

    /// A buffer that only vector loops write, and nothing reads before the end.
    static final String OUTPUT = "@output";

    static final String FILL = "@fill";

    /// Repeats a pattern over a scalable slot.
    private static final String VECTOR_RUNTIME =
"""
@output = global [32 x i64] zeroinitializer, align 16
define internal void @fill(ptr %slot, i32 %least, ptr %pattern, i32 %size) {
entry:
  %scale = call i32 @llvm.vscale()
  %bytes = mul i32 %least, %scale
  br label %next
next:
  %at = phi i32 [ 0, %entry ], [ %after, %next ]
  %left = sub i32 %bytes, %at
  %part = call i32 @llvm.umin(i32 %left, i32 %size)
  %to = getelementptr i8, ptr %slot, i32 %at
  call void @llvm.memcpy(ptr %to, ptr %pattern, i32 %part, i1 false)
  %after = add i32 %at, %part
  %more = icmp ult i32 %after, %bytes
  br i1 %more, label %next, label %done
done:
  ret void
}
""";

    private static final String RUNTIME =
            """
            @sum = global i64 0
            @format = private constant [6 x i8] c"%llx\\0A\\00"
            declare i32 @printf(ptr, ...)
            define internal void @mix(ptr %buffer) {
            entry:
              %before = load i64, ptr @sum
              br label %next
            next:
              %i = phi i32 [ 0, %entry ], [ %j, %next ]
              %sum = phi i64 [ %before, %entry ], [ %mixed, %next ]
              %at = getelementptr i64, ptr %buffer, i32 %i
              %word = load i64, ptr %at
              %turned = call i64 @llvm.fshl(i64 %sum, i64 %sum, i64 7)
              %mixed = add i64 %turned, %word
              %j = add i32 %i, 1
              %more = icmp ult i32 %j, 32
              br i1 %more, label %next, label %done
            done:
              store i64 %mixed, ptr @sum
              ret void
            }
            """;

    private final Dice dice;
    private final List<String> globals = new ArrayList<>();
    private final List<Prototype> functions = new ArrayList<>();
    private final List<Statement> mixture = new ArrayList<>();

    private RandomProgram(long seed, @Nullable Isa vectorIsa) {
        dice = new Dice(seed, vectorIsa);
        for (Statement kind : Statement.values()) {
            int weight =
                    switch (kind) {
                        case EXPRESSION -> dice.between(8, 30);
                        case MEMORY -> dice.pick(List.of(0, 3, 10));
                        case STRIP -> dice.hasVectors() ? dice.pick(List.of(0, 2, 8)) : 0;
                        case IRREDUCIBLE -> dice.chance(10) ? 1 : 0;
                        default -> dice.pick(List.of(0, 1, 1, 3));
                    };
            mixture.addAll(Collections.nCopies(weight, kind));
        }
    }

    /// The program for a seed, as text IR. If `isa` has vectors, most of its values are vectors.
    public static String generate(long seed, Isa isa) {
        return new RandomProgram(seed, isa.has(Extension.ZVE32X) ? isa : null).text();
    }

    private String text() {
        var text = new StringBuilder(RUNTIME).append(dice.hasVectors() ? VECTOR_RUNTIME : "");
        for (int i = dice.below(4); i > 0; i--) {
            Prototype prototype = prototype();
            text.append(function("%buffer").define(prototype));
            functions.add(prototype);
        }
        text.append(function(BUFFERS.getFirst()).defineMain());
        for (String buffer : BUFFERS) {
            String storage = dice.pick(List.of("", "", "internal ", "dso_local ", "thread_local "));
            globals.add(
                    buffer
                            + " = "
                            + storage
                            + "global "
                            + dice.constant(RandomMemory.BUFFER)
                            + ", align "
                            + RandomMemory.ALIGNMENT);
        }
        return text + String.join("\n", globals) + "\n";
    }

    private RandomFunction function(String ownBuffer) {
        List<Operand> buffers =
                Stream.concat(BUFFERS.stream(), Stream.of(ownBuffer))
                        .map(name -> new Operand(Type.PTR, name))
                        .toList();
        return new RandomFunction(
                new Code(dice, globals), buffers, List.copyOf(functions), mixture);
    }

    private Prototype prototype() {
        List<Type> parameters =
                Stream.generate(dice::typeOrAggregate)
                        .limit(dice.pick(List.of(0, 1, 2, 3, 5, 9, 12)))
                        .toList();
        Type result =
                functions.isEmpty() || dice.chance(70)
                        ? dice.typeOrAggregate()
                        : functions.getLast().result();
        List<String> attributes =
                Stream.concat(parameters.stream(), Stream.of(result))
                        .map(
                                type ->
                                        type.isInteger() && type.bits() <= Integer.SIZE
                                                ? dice.pick(List.of("", " signext", " zeroext"))
                                                : "")
                        .toList();
        List<Type> variadic =
                Stream.generate(() -> dice.pick(List.of(Type.I32, Type.I64, Type.DOUBLE)))
                        .limit(dice.chance(12) ? dice.between(1, 9) : 0)
                        .toList();
        String convention = variadic.isEmpty() && dice.chance(25) ? "fastcc" : "ccc";
        return new Prototype(
                "@f" + functions.size(),
                convention,
                result,
                parameters,
                attributes,
                dice.chance(6),
                variadic);
    }
}
