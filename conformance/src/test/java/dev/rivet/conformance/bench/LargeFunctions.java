package dev.rivet.conformance.bench;

/// Functions of any size, each in a shape that tempts a pass to take quadratic time.
final class LargeFunctions {
    /// Each is the text of one step. In it `#` is the step's number, and `^` that of the next.
    enum Shape {
        STRAIGHT(
                """
                  %a# = getelementptr i64, ptr %p, i64 #
                  %l# = load i64, ptr %a#
                  %m# = mul i64 %v#, %l#
                  %v^ = xor i64 %m#, #
                  store i64 %v^, ptr %a#
                """),
        SELECTS(
                """
                  %l# = load volatile i64, ptr %p
                  %c# = icmp slt i64 %v#, %l#
                  %s# = add i64 %v#, #
                  %v^ = select i1 %c#, i64 %s#, i64 %l#
                """),
        DIAMONDS(
                """
                  %c# = icmp ult i64 %v#, #
                  br i1 %c#, label %t#, label %j#
                t#:
                  %r# = call i64 @g(i64 %v#, i64 %v0)
                  store i64 %r#, ptr %p
                  br label %j#
                j#:
                  %v^ = load i64, ptr %p
                """),
        EXITS(
                """
                  %v^ = call i64 @g(i64 %v#, i64 #)
                  %c# = icmp eq i64 %v^, 0
                  br i1 %c#, label %exit, label %n#
                n#:
                """),
        LOOPS(
                """
                  br label %h#
                h#:
                  br label %b#
                b#:
                  %i# = phi i64 [0, %h#], [%n#, %b#]
                  %a# = getelementptr i32, ptr %p, i64 %i#
                  store i32 #, ptr %a#
                  %n# = add i64 %i#, 1
                  %c# = icmp eq i64 %n#, %v#
                  br i1 %c#, label %e#, label %b#
                e#:
                  %v^ = load i64, ptr %p
                """),
        ATOMICS(
"""
%o# = atomicrmw nand ptr %p, i8 1 seq_cst
%l# = load i64, ptr getelementptr (i64, ptr @table, i64 ^000)
%v^ = add i64 %v#, %l#
store i64 %v^, ptr getelementptr (i64, ptr @table, i64 #00)
call void asm sideeffect "nop", ""()
"""),
        SWITCH(
                """
                c#:
                  store volatile i64 #, ptr %p
                  br label %exit
                """);

        private final String step;

        Shape(String step) {
            this.step = step;
        }
    }

    private LargeFunctions() {}

    static String of(Shape shape, int steps) {
        var text =
                new StringBuilder(
                        "@table = external global i64\ndeclare i64 @g(i64, i64)\ndefine void @f(ptr %p, i64 %v0) {\n");
        if (shape == Shape.SWITCH) {
            text.append("  switch i64 %v0, label %exit [\n");
            for (long i = 0; i < steps; i++) {
                // Dense at first, and then sparse.
                text.append("    i64 ")
                        .append(i < steps / 2 ? i : i * i)
                        .append(", label %c")
                        .append(i)
                        .append('\n');
            }
            text.append("  ]\n");
        }
        for (int i = 0; i < steps; i++) {
            text.append(
                    shape.step
                            .replace("#", Integer.toString(i))
                            .replace("^", Integer.toString(i + 1)));
        }
        if (shape != Shape.SWITCH) {
            text.append("  store i64 %v").append(steps).append(", ptr %p\n  br label %exit\n");
        }
        return text.append("exit:\n  ret void\n}\n").toString();
    }
}
