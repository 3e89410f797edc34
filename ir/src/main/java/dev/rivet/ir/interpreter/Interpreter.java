package dev.rivet.ir.interpreter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.VectorCall;
import dev.rivet.ir.interpreter.Interpretation.Ending;
import dev.rivet.ir.interpreter.Variadics.Argument;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Runs a program from its start to its exit: control flow and calls. Its frames are a list, so a
/// deep recursion in the program needs no Java stack.
public final class Interpreter {
    private static final int MAX_FRAMES = 200_000;
    private static final int STEPS_BETWEEN_POLLS = 1 << 14;
    private static final long CONTRARY_SHIFT = 0x123_4560;

    /// How to run a program.
    ///
    /// @param arguments `argv`, with the program's name first
    /// @param vlen the bits in a vector register, which gives `vscale`
    /// @param contrary whether to take the other way wherever IR leaves a choice: what `freeze`
    ///   gives, whether `llvm.fmuladd` fuses, where objects are, how a vector loop shares out its
    ///   lanes. If both ways print the same, the program very likely has one meaning.
    /// @param bodies gives the code to run for each function's own
    /// @param observer null if nobody watches
    public record Options(
            List<String> arguments,
            byte[] input,
            long maxSteps,
            int vlen,
            boolean contrary,
            UnaryOperator<Body> bodies,
            @Nullable Observer observer) {
        private static final int USUAL_VLEN = 128;

        /// With no arguments and no input.
        public static Options of(long maxSteps) {
            return new Options(
                    List.of("program"),
                    new byte[0],
                    maxSteps,
                    USUAL_VLEN,
                    false,
                    UnaryOperator.identity(),
                    null);
        }

        public Options withInvocation(List<String> arguments, byte[] input) {
            return new Options(arguments, input, maxSteps, vlen, contrary, bodies, observer);
        }

        public Options withVlen(int vlen) {
            return new Options(arguments, input, maxSteps, vlen, contrary, bodies, observer);
        }

        public Options contrarily() {
            return new Options(arguments, input, maxSteps, vlen, true, bodies, observer);
        }

        public Options withBodies(UnaryOperator<Body> bodies) {
            return new Options(arguments, input, maxSteps, vlen, contrary, bodies, observer);
        }

        public Options withObserver(Observer observer) {
            return new Options(arguments, input, maxSteps, vlen, contrary, bodies, observer);
        }
    }

    /// Hears of each result and parameter that is fully defined and holds no pointer.
    @FunctionalInterface
    public interface Observer {
        void saw(Body body, int value, Constant constant);
    }

    private record Code(Body body, @Nullable Value[] constants) {}

    /// What `setjmp` saved.
    private record Context(Frame frame, int depth, int call, int stackDepth) {}

    private final Program program;
    private final Options options;
    private final DataLayout layout;
    private final Scale scale;
    private final Memory memory;
    private final Globals globals;
    private final Operations operations;
    private final Effects effects;
    private final Host host;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Function, Code> code = new HashMap<>();
    private final Map<BigInteger, Context> contexts = new HashMap<>();

    private long steps;

    private Interpreter(Program program, Options options) {
        this.program = program;
        this.options = options;
        layout = program.modules.getFirst().layout();
        scale = new Scale(layout, options.vlen);
        memory = new Memory(scale, options.contrary ? CONTRARY_SHIFT : 0);
        globals = new Globals(program, memory, scale);
        operations = new Operations(scale, options.contrary);
        effects = new Effects(memory, operations, layout);
        host = new Host(memory, layout, options.input);
    }

    /// Runs `main`, through the library's start-up code if it has any.
    public static Interpretation run(Program program, Options options) {
        var interpreter = new Interpreter(program, options);
        try {
            throw interpreter.run();
        } catch (Stop stop) {
            Diagnostic reason =
                    stop.ending == Ending.EXITED
                            ? null
                            : Diagnostic.error(
                                    interpreter.location(), String.valueOf(stop.getMessage()));
            return new Interpretation(
                    stop.ending,
                    stop.status,
                    interpreter.host.output.toByteArray(),
                    interpreter.steps,
                    reason);
        }
    }

    private Stop run() {
        start();
        for (; steps < options.maxSteps; steps++) {
            if (steps % STEPS_BETWEEN_POLLS == 0) {
                Cancellation.check();
            }
            step(frames.getLast());
        }
        return Stop.unknown("a program that runs more than " + options.maxSteps + " instructions");
    }

    /// The innermost instruction of the program's own.
    private Location location() {
        for (Frame frame : frames.reversed()) {
            IrModule module = program.ownModule(frame.body.function());
            if (module != null) {
                return module.locate(frame.body.position(frame.at));
            }
        }
        return program.modules.getFirst().locate(-1);
    }

    /// Lays out the arguments, and an empty environment, as Linux does.
    private void start() {
        for (IrModule module : program.modules) {
            if (!module.header().assembly().isBlank() || module.global("_start") != null) {
                throw Stop.unknown("a program with module assembly, or its own '_start'");
            }
        }
        int word = layout.pointerBits() / Byte.SIZE;
        int count = options.arguments.size();
        Allocation stack = memory.allocate(Allocation.Kind.GLOBAL, (count + 5L) * word, word);
        stack.write(0, word, Value.of(count, Integer.SIZE));
        for (int i = 0; i < count; i++) {
            byte[] text = options.arguments.get(i).getBytes(UTF_8);
            Allocation string = memory.allocate(Allocation.Kind.GLOBAL, text.length + 1L, 1);
            for (int at = 0; at < text.length; at++) {
                string.write(at, 1, Value.of(text[at], Byte.SIZE));
            }
            stack.write((i + 1) * word, word, Value.pointer(string, 0));
        }
        if (program.definition("__start_main") instanceof Function start) {
            enter(start, List.of(new Argument(Type.PTR, Value.pointer(stack, 0), Attributes.NONE)));
        } else if (program.definition("main") instanceof Function main) {
            var argc = new Argument(Type.I32, Value.of(count, Integer.SIZE), Attributes.NONE);
            enter(
                    main,
                    List.of(
                            argc,
                            new Argument(Type.PTR, Value.pointer(stack, word), Attributes.NONE)));
        } else {
            throw Stop.unknown("a program without 'main'");
        }
    }

    private void step(Frame frame) {
        Body body = frame.body;
        Op op = body.op(frame.at);
        switch (op) {
            case JUMP -> frame.follow(0);
            case BRANCH ->
                    frame.follow(
                            frame.operand(0).defined("a branch's condition").signum() != 0 ? 0 : 1);
            case SWITCH -> {
                BigInteger subject = frame.operand(0).defined("a switch's operand");
                int index = body.operandCount(frame.at) - 1;
                while (index > 0 && !frame.operand(index).bits().equals(subject)) {
                    index--;
                }
                frame.follow(index);
            }
            case INDIRECTBR -> indirectBranch(frame);
            case RET -> leave(frame);
            case UNREACHABLE -> throw Stop.undefined("'unreachable' is reached");
            case CALL, INVOKE, CALLBR -> call(frame);
            case VARARGS -> frame.finish(frame.asHeld(frame.varargs));
            case IS_CONSTANT ->
                    frame.finish(Value.of(options.contrary && frame.operand(0).isDefined()));
            case OBJECTSIZE ->
                    frame.finish(
                            Value.of(
                                    frame.operand(1).bits().signum() - 1,
                                    body.type(frame.at).bits()));
            case SIN,
                    COS,
                    TAN,
                    ASIN,
                    ACOS,
                    ATAN,
                    ATAN2,
                    SINH,
                    COSH,
                    TANH,
                    EXP,
                    EXP2,
                    EXP10,
                    LOG,
                    LOG2,
                    LOG10,
                    POW,
                    POWI ->
                    callMaths(frame, op);
            default ->
                    frame.finish(
                            op.isPure()
                                    ? operations.evaluate(body, frame.at, frame.operands(0))
                                    : effects.execute(frame, op));
        }
    }

    private void indirectBranch(Frame frame) {
        Allocation target = memory.objectOf(frame.operand(0), "a jump");
        int block = frame.body.block(frame.at);
        for (int i = 0; i < frame.body.successorCount(block); i++) {
            if (target.function == frame.body.function()
                    && frame.body.successor(block, i) == target.label) {
                frame.follow(i);
                return;
            }
        }
        throw Stop.undefined("a jump to a label that 'indirectbr' does not list");
    }

    private List<Argument> arguments(Frame frame, int first, Signature signature) {
        var arguments = new ArrayList<Argument>();
        for (Value value : frame.operands(first)) {
            int index = arguments.size();
            Attributes attributes = signature.parameter(index);
            if (attributes.has(Attribute.NOUNDEF)) {
                value.defined("a 'noundef' argument");
            }
            arguments.add(
                    new Argument(
                            frame.body.type(frame.body.operand(frame.at, first + index)),
                            value,
                            attributes));
        }
        return arguments;
    }

    /// These are defined only as what the C library gives.
    private void callMaths(Frame frame, Op op) {
        Type type = frame.body.type(frame.at);
        String suffix = type == Type.FLOAT ? "f" : type == Type.FP128 ? "l" : "";
        String name =
                op != Op.POWI
                        ? op.intrinsicName() + suffix
                        : "__powi"
                                + (type == Type.FLOAT ? "s" : type == Type.FP128 ? "t" : "d")
                                + "f2";
        if (type.bits() < Integer.SIZE
                || !(program.definition(name) instanceof Function function)) {
            throw Stop.unknown("'" + op.keyword() + "' of " + type);
        }
        enter(function, arguments(frame, 0, Signature.of(type)));
    }

    private void call(Frame frame) {
        Body body = frame.body;
        int callee = body.operand(frame.at, 0);
        if (body.op(callee) == Op.ASM
                && body.inlineAsm(callee).text().isBlank()
                && body.type(frame.at) == Type.VOID) {
            frame.finish(Value.ZERO);
            return;
        }
        VectorCall vector = VectorCall.at(body, frame.at);
        if (vector != null) {
            if (body.isLowered()) {
                throw Stop.unknown("a legalised call of '" + body.callee(frame.at) + "'");
            }
            frame.finish(new VectorCalls(frame, vector, memory, operations).run());
            return;
        }
        Allocation target = memory.objectOf(frame.operand(0), "a call");
        Function function = target.function;
        if (function == null || target.label >= 0) {
            throw Stop.undefined("a call of what is no function");
        }
        List<Argument> arguments = arguments(frame, 1, body.signature(frame.at));
        if ((function.isDeclaration() || program.ownModule(function) == null)
                && callHost(frame, function, arguments)) {
            return;
        } else if (function.isDeclaration()) {
            throw Stop.unknown("a call of '" + function + "', which has no IR");
        }
        // A loop written as tail calls must not run out of frames.
        if (body.has(frame.at, Flags.MUST_TAIL)
                && !function.signature().type().isVariadic()
                && frame.stackDepth == memory.stackDepth()) {
            frames.removeLast();
        }
        enter(function, arguments);
    }

    private boolean callHost(Frame frame, Function function, List<Argument> arguments) {
        List<Value> values = arguments.stream().map(Argument::value).toList();
        String name = function.name();
        if ((name.equals("setjmp") || name.equals("_setjmp")) && values.size() == 1) {
            contexts.put(
                    values.getFirst().bits(),
                    new Context(frame, frames.size(), frame.at, memory.stackDepth()));
            frame.finish(Value.ZERO);
        } else if ((name.equals("longjmp") || name.equals("_longjmp")) && values.size() == 2) {
            jumpBack(contexts.get(values.getFirst().bits()), values.get(1));
        } else {
            Value result = host.call(name, values);
            if (result == null) {
                return false;
            }
            frame.finish(frame.asHeld(result));
        }
        return true;
    }

    private void jumpBack(@Nullable Context context, Value result) {
        if (context == null) {
            throw Stop.unknown("a longjmp to a copy of a jmp_buf");
        } else if (frames.size() < context.depth
                || frames.get(context.depth - 1) != context.frame) {
            throw Stop.undefined("a longjmp into a function that has returned");
        }
        frames.subList(context.depth, frames.size()).clear();
        memory.popTo(context.stackDepth);
        context.frame.at = context.call;
        context.frame.finish(result.bits().signum() == 0 ? Value.ONE : result);
    }

    private void enter(Function function, List<Argument> arguments) {
        if (frames.size() == MAX_FRAMES) {
            throw Stop.unknown("a program whose calls nest " + MAX_FRAMES + " deep");
        }
        Code callee = code.computeIfAbsent(function, this::codeOf);
        Body body = callee.body;
        var frame =
                new Frame(body, callee.constants, globals, memory.stackDepth(), options.observer);
        int fixed = Math.min(body.parameterCount(), arguments.size());
        for (int i = 0; i < body.parameterCount(); i++) {
            Type type = body.type(body.parameter(i));
            Value value =
                    i < fixed
                            ? coerce(arguments.get(i), type, scale)
                            : globals.value(new Constant.Undefined(type, false));
            Type copied =
                    body.isLowered() ? null : body.signature().parameter(i).type(Attribute.BYVAL);
            frame.set(
                    body.parameter(i),
                    frame.asHeld(
                            copied == null
                                    ? value
                                    : copy(value, copied, body.signature().parameter(i))));
        }
        if (body.signature().type().isVariadic()) {
            frame.varargs =
                    new Variadics(memory, layout).push(arguments.subList(fixed, arguments.size()));
        }
        frames.add(frame);
    }

    private Code codeOf(Function function) {
        Body body = options.bodies.apply(function.body());
        return new Code(body, new Value[body.valueCount()]);
    }

    private Value copy(Value pointer, Type type, Attributes attributes) {
        long alignment = Math.max(layout.alignment(type), attributes.number(Attribute.ALIGN));
        Value copy = Value.pointer(memory.push(layout.size(type), alignment), 0);
        memory.copy(copy, pointer, layout.size(type), false);
        return copy;
    }

    private void leave(Frame frame) {
        Body body = frame.body;
        Value[] results = frame.operands(0);
        Value value = results.length == 1 ? results[0] : Value.of(List.of(results));
        Type type =
                results.length == 1
                        ? body.type(body.operand(frame.at, 0))
                        : body.signature().type().result();
        if (body.signature().result().has(Attribute.NOUNDEF)) {
            value.defined("a 'noundef' result");
        }
        if (frames.size() == 1) {
            throw Stop.exit(value.number("the exit status"));
        }
        if (body.function().name().equals("main")
                && frames.size() == 2
                && program.ownModule(frames.getFirst().body.function()) == null) {
            // Found here, the fault has a place in the program, and not in the start-up code.
            value.defined("the exit status");
        }
        frames.removeLast();
        memory.popTo(frame.stackDepth);
        Frame caller = frames.getLast();
        Value result =
                coerce(
                        new Argument(type, value, body.signature().result()),
                        caller.body.type(caller.at),
                        scale);
        caller.finish(caller.asHeld(result));
    }

    /// Old C calls functions through the wrong prototype, which works as far as the same register
    /// is used. A narrow integer fills its register as the psABI says.
    static Value coerce(Argument given, Type wanted, Scale scale) {
        DataLayout layout = scale.layout();
        Type type = given.type();
        if (type.equals(wanted)
                || wanted == Type.VOID
                || (type.isStruct() && wanted.isStruct() && type.count() == wanted.count())) {
            return given.value();
        } else if (type == Type.VOID) {
            return Operations.filled(
                    wanted, scale, scalar -> Value.undef((int) layout.bits(scalar)));
        }
        long from = layout.bits(type);
        long to = layout.bits(wanted);
        if (!type.isScalar()
                || !wanted.isScalar()
                || type.isFloat()
                || wanted.isFloat()
                || Math.max(from, to) > layout.pointerBits()) {
            throw Stop.unknown("a call that passes " + type + " where " + wanted + " is expected");
        }
        boolean signed = from > 1 && !given.attributes().has(Attribute.ZEROEXT);
        return Casts.resize(given.value(), (int) from, (int) to, signed);
    }
}
