package dev.rivet.compiler.mir.text;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.JumpTable;
import dev.rivet.compiler.mir.LandingPad;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MachineVerifier;
import dev.rivet.compiler.mir.PoolConstant;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.util.ArrayList;
import java.util.List;

/// Reads the text that [MachinePrinter] writes, and verifies each function.
public final class MachineParser {
    private final MachineFunction function;
    private final InstructionParser instructions;
    private final List<Block> order = new ArrayList<>();

    private MachineParser(Line header) {
        String name = Spelling.decode(header.next());
        Isa isa = Isa.parse(header.option("arch", "rv64gc"));
        var subtarget =
                new Subtarget(
                        new Target(
                                isa,
                                Abi.parse(header.option("abi", Abi.defaultFor(isa).toString()))),
                        Spelling.constant(OptLevel.class, header.option("level", "O2")),
                        (int) Spelling.hex(header.option("fixed", "0")),
                        !header.flag("no-relax"),
                        header.flag("save-restore"),
                        header.flag("fast-unaligned"));
        function = new MachineFunction(name, header.integer("index", 0), subtarget);
        function.stage =
                Spelling.constant(MachineFunction.Stage.class, header.option("stage", "ssa"));
        function.clobbers = Spelling.hex(header.option("clobbers", Long.toHexString(-1)));
        instructions = new InstructionParser(function);
        frame(header);
    }

    /// The functions in `text`, which is the file `name` from its line `firstLine` on.
    ///
    /// @throws RivetException if the text, or a function in it, is malformed
    public static List<MachineFunction> parse(String name, int firstLine, String text) {
        List<String> lines = text.lines().toList();
        List<MachineFunction> functions = new ArrayList<>();
        MachineParser parser = null;
        Location start = Location.of(name);
        for (int n = 0; n < lines.size(); n++) {
            String source = lines.get(n);
            int indent = source.length() - source.stripLeading().length();
            var location =
                    new Location(name, firstLine + n, indent + 1, source.strip().length(), source);
            var line = new Line(source);
            try {
                if (line.peek(0).equals("function")) {
                    if (parser != null) {
                        functions.add(parser.finish(start));
                    }
                    line.next();
                    parser = new MachineParser(line);
                    start = location;
                } else if (parser != null && !line.isEmpty()) {
                    parser.statement(line, location);
                }
                line.finish();
            } catch (IllegalArgumentException fault) {
                throw new RivetException(location, "bad machine IR: " + fault.getMessage());
            }
        }
        if (parser != null) {
            functions.add(parser.finish(start));
        }
        return functions;
    }

    private void frame(Line line) {
        Frame frame = function.frame;
        frame.outgoingBytes = line.integer("outgoing", 0);
        frame.varargRegisters = line.integer("varargs", 0);
        frame.probeInterval = line.integer("probe", 0);
        frame.scalableTop = line.number("scalable-top", 0);
        frame.requireAlignment(line.integer("align", 1));
        frame.protectorSlot = instructions.register(line.option("protector", "_"));
        frame.interrupt =
                Spelling.constant(Frame.Interrupt.class, line.option("interrupt", "none"));
        frame.needsFramePointer = line.flag("frame-pointer");
        frame.isDynamic = line.flag("dynamic");
        frame.isNaked = line.flag("naked");
        frame.preservesVectors = line.flag("preserves-vectors");
    }

    private void statement(Line line, Location location) {
        String first = line.peek(0);
        if (first.equals("slot" + function.frame.slots().size())) {
            slot(line);
        } else if (first.matches("b\\d+:")) {
            block(line);
        } else if (List.of("save", "pool", "catches", "stray", "pad", "table").contains(first)) {
            table(line.next(), line);
        } else {
            instructions.parse(line, current(), location);
        }
    }

    private void slot(Line line) {
        line.next();
        Frame.Area area = Spelling.constant(Frame.Area.class, line.next());
        int slot = function.frame.add(area, line.number("size", 0), line.integer("align", 1));
        function.frame.slot(slot).offset = line.number("offset", 0);
    }

    private void block(Line line) {
        Block block = instructions.block(line.next().replace(":", ""));
        if (block.first() != Code.END || (!order.isEmpty() && order.getLast() == block)) {
            throw new IllegalArgumentException(block + " is defined twice");
        }
        order.add(block);
        block.frequency = Float.parseFloat(line.option("frequency", "1"));
        block.loopDepth = line.integer("depth", 0);
        block.isPipelined = line.flag("pipelined");
        String label = line.option("label");
        block.addressLabel = label == null ? null : Spelling.decode(label);
        block.frameState = Spelling.frameState(line.option("state", "sp,0,0,0,0"));
    }

    private Block current() {
        if (order.isEmpty()) {
            throw new IllegalArgumentException("expected a block, such as 'b0:'");
        }
        return order.getLast();
    }

    private void table(String keyword, Line line) {
        switch (keyword) {
            case "save" ->
                    function.frame.saveOffsets[Spelling.physical(line.next())] =
                            Integer.parseInt(line.next());
            case "pool" ->
                    function.addToPool(
                            new PoolConstant(
                                    Spelling.decode(line.next()),
                                    line.integer("size", Long.BYTES),
                                    Spelling.hex(line.option("bits", "0")),
                                    Spelling.decode(line.option("target", ""))));
            case "catches" -> function.typeId(type(line));
            case "stray" -> function.strayLabels.add(Spelling.decode(line.next()));
            case "pad" -> current().landingPad = landingPad(line);
            default -> current().jumpTable = jumpTable(line);
        }
    }

    private static String type(Line line) {
        return Spelling.decode(line.next().substring(1));
    }

    private static LandingPad landingPad(Line line) {
        boolean cleanup = line.flag("cleanup");
        List<LandingPad.Clause> clauses = new ArrayList<>();
        while (line.peek(0).equals("filter") || line.peek(0).equals("catch")) {
            boolean filter = line.next().equals("filter");
            List<String> types = new ArrayList<>();
            while (line.peek(0).startsWith("@")) {
                types.add(type(line));
            }
            clauses.add(new LandingPad.Clause(filter, types));
        }
        return new LandingPad(clauses, cleanup);
    }

    private JumpTable jumpTable(Line line) {
        String symbol = Spelling.decode(line.next());
        boolean relative = line.next().equals("relative");
        List<Block> targets = new ArrayList<>();
        while (!line.isEmpty()) {
            targets.add(instructions.block(line.next()));
        }
        return new JumpTable(symbol, relative, targets);
    }

    private MachineFunction finish(Location location) {
        function.origin = () -> location;
        function.blocks.clear();
        function.blocks.addAll(order);
        try {
            instructions.finish();
            MachineVerifier.verify(function);
        } catch (IllegalStateException fault) {
            throw new RivetException(location, "bad machine IR: " + fault.getMessage());
        }
        return function;
    }
}
