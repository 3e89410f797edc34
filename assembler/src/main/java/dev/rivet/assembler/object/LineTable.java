package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Bytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/// Gathers source positions, and writes `.debug_line` (DWARF 5, section 6.2).
public final class LineTable {
    public static final int IS_STATEMENT = 1;
    public static final int BASIC_BLOCK = 2;
    public static final int PROLOGUE_END = 4;
    public static final int EPILOGUE_BEGIN = 8;

    private static final int LINE_BASE = -5;
    private static final int LINE_RANGE = 14;

    /// How many operands each standard opcode has.
    private static final byte[] OPERAND_COUNTS = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

    private static final int OPCODE_BASE = OPERAND_COUNTS.length + 1;

    // DW_LNS_ and DW_LNE_ opcodes, and DW_LNCT_ contents.
    private static final int ADVANCE_PC = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int SET_COLUMN = 5;
    private static final int NEGATE_STMT = 6;
    private static final int SET_BASIC_BLOCK = 7;
    private static final int FIXED_ADVANCE_PC = 9;
    private static final int SET_PROLOGUE_END = 10;
    private static final int SET_EPILOGUE_BEGIN = 11;
    private static final int SET_ISA = 12;
    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;
    private static final int SET_DISCRIMINATOR = 4;
    private static final int PATH = 1;
    private static final int DIRECTORY_INDEX = 2;
    private static final int MD5 = 5;

    /// Leaves room below 65536 for the padding that a linker may add.
    private static final int MAX_FIXED_ADVANCE = 60_000;

    /// @param digest 32 hexadecimal digits, or empty
    public record File(String folder, String name, String digest) {}

    public record Position(int file, int line, int column, int flags, int isa, int discriminator) {}

    private record Row(Place place, Position position) {}

    private record Sequence(List<Row> rows, Place end) {}

    private final Contents contents;
    private final int wordSize;
    private final TreeMap<Integer, File> files = new TreeMap<>();
    private final Map<String, Integer> assemblyFiles = new HashMap<>();
    private final Map<OpenSection, List<Row>> sequences = new LinkedHashMap<>();
    private final List<Sequence> ended = new ArrayList<>();
    private int version = 4;

    LineTable(Contents contents, int xlen) {
        this.contents = contents;
        this.wordSize = xlen / 8;
    }

    /// Has no effect once there are files.
    public void version(int dwarfVersion) {
        version = files.isEmpty() ? dwarfVersion : version;
    }

    /// Whether the number was free, or named this file already. Only DWARF 5 has a file 0.
    public boolean defineFile(int number, File file) {
        version = number == 0 ? 5 : version;
        File old = files.putIfAbsent(number, file);
        return old == null || (old.name.equals(file.name) && old.folder.equals(file.folder));
    }

    public boolean hasFile(int number) {
        return files.containsKey(number);
    }

    /// Says where the code that follows comes from.
    public void add(Position position) {
        Place here = contents.here();
        sequences
                .computeIfAbsent(here.section(), _ -> new ArrayList<>())
                .add(new Row(here, position));
    }

    /// Says that the code that follows in this section is not this table's.
    public void endSequence() {
        Place here = contents.here();
        List<Row> rows = sequences.remove(here.section());
        if (rows != null) {
            ended.add(new Sequence(rows, here));
        }
    }

    /// The number of rows that the current place has already.
    public int rowsHere() {
        Place here = contents.here();
        List<Row> rows = sequences.getOrDefault(here.section(), List.of());
        int count = 0;
        while (count < rows.size() && rows.get(rows.size() - 1 - count).place.coincidesWith(here)) {
            count++;
        }
        return count;
    }

    /// For `-g`: the code that follows comes from this line of assembly.
    public void addAssemblyLine(String fileName, int line) {
        int number = assemblyFiles.computeIfAbsent(fileName, _ -> assemblyFiles.size() + 1);
        files.putIfAbsent(number, new File("", fileName, ""));
        add(new Position(number, line, 0, IS_STATEMENT, 0, 0));
    }

    public void forgetAssemblyLines() {
        assemblyFiles.clear();
        files.clear();
        sequences.clear();
    }

    /// Call this after the code is laid out.
    void write() {
        if (files.isEmpty()) {
            return;
        }
        ByteBuilder out = contents.debugSection(".debug_line");
        String label = contents.labelHere();
        int start = out.reserve(4);
        out.u16(version);
        if (version >= 5) {
            out.u8(wordSize).u8(0);
        }
        writeHeader(out);
        ended.forEach(sequence -> writeSequence(out, sequence.rows, sequence.end));
        sequences.forEach((section, rows) -> writeSequence(out, rows, section.here()));
        closeUnit(out, start);
        if (!assemblyFiles.isEmpty()) {
            new AssemblyUnit(contents, version, wordSize)
                    .write(
                            files.firstEntry().getValue().name,
                            label,
                            List.copyOf(sequences.keySet()));
        }
    }

    /// Fills in the length that was reserved at `start`.
    static void closeUnit(ByteBuilder out, int start) {
        Bytes.put32(out.array(), start, out.size() - start - 4);
    }

    private void writeHeader(ByteBuilder out) {
        int start = out.reserve(4);
        out.u8(1); // minimum_instruction_length
        if (version >= 4) {
            out.u8(1); // maximum_operations_per_instruction
        }
        out.u8(1).u8(LINE_BASE).u8(LINE_RANGE).u8(OPCODE_BASE).bytes(OPERAND_COUNTS);
        File primary = files.firstEntry().getValue();
        var listed = new ArrayList<File>();
        var folders = new LinkedHashMap<String, Integer>();
        folders.put(files.containsKey(0) ? primary.folder : "", 0);
        for (int i = version >= 5 ? 0 : 1; i <= files.lastKey(); i++) {
            listed.add(files.getOrDefault(i, primary));
            if (!listed.getLast().folder.isEmpty()) {
                folders.putIfAbsent(listed.getLast().folder, folders.size());
            }
        }
        if (version >= 5) {
            writeFiles5(out, folders, listed);
        } else {
            folders.keySet().stream().skip(1).forEach(out::string);
            out.u8(0);
            for (File file : listed) {
                out.string(file.name).uleb128(folders.getOrDefault(file.folder, 0)).u8(0).u8(0);
            }
            out.u8(0);
        }
        closeUnit(out, start);
    }

    private static void writeFiles5(
            ByteBuilder out, Map<String, Integer> folders, List<File> files) {
        out.u8(1).u8(PATH).u8(AssemblyUnit.FORM_STRING).uleb128(folders.size());
        folders.keySet().forEach(folder -> out.string(folder.isEmpty() ? "." : folder));
        boolean digests = files.stream().noneMatch(file -> file.digest.isEmpty());
        out.u8(digests ? 3 : 2)
                .u8(PATH)
                .u8(AssemblyUnit.FORM_STRING)
                .u8(DIRECTORY_INDEX)
                .u8(AssemblyUnit.FORM_UDATA);
        if (digests) {
            out.u8(MD5).u8(AssemblyUnit.FORM_DATA16);
        }
        out.uleb128(files.size());
        for (File file : files) {
            out.string(file.name).uleb128(folders.getOrDefault(file.folder, 0));
            out.bytes(HexFormat.of().parseHex(digests ? file.digest : ""));
        }
    }

    private void writeSequence(ByteBuilder out, List<Row> rows, Place end) {
        var last = new Row(rows.getFirst().place, new Position(1, 1, 0, IS_STATEMENT, 0, 0));
        setAddress(out, last.place);
        for (Row row : rows) {
            writeChanges(out, last.position, row.position);
            long lines = (long) row.position.line - last.position.line;
            if (lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE) {
                out.u8(ADVANCE_LINE).sleb128(lines);
                lines = 0;
            }
            int special = (int) lines - LINE_BASE + OPCODE_BASE;
            long distance = row.place.address() - last.place.address();
            if (last.place.isRigidTo(row.place) && special + LINE_RANGE * distance <= 0xff) {
                special += LINE_RANGE * (int) distance;
            } else {
                advance(out, last.place, row.place);
            }
            out.u8(special);
            last = row;
        }
        advance(out, last.place, end);
        out.u8(0).u8(1).u8(END_SEQUENCE);
    }

    private static void writeChanges(ByteBuilder out, Position old, Position now) {
        if (now.file != old.file) {
            out.u8(SET_FILE).uleb128(now.file);
        }
        if (now.column != old.column) {
            out.u8(SET_COLUMN).uleb128(now.column);
        }
        if (now.discriminator != 0) {
            byte[] value = new ByteBuilder().uleb128(now.discriminator).toArray();
            out.u8(0).u8(1 + value.length).u8(SET_DISCRIMINATOR).bytes(value);
        }
        if (now.isa != old.isa) {
            out.u8(SET_ISA).uleb128(now.isa);
        }
        writeIf(out, (now.flags ^ old.flags) & IS_STATEMENT, NEGATE_STMT);
        writeIf(out, now.flags & BASIC_BLOCK, SET_BASIC_BLOCK);
        writeIf(out, now.flags & PROLOGUE_END, SET_PROLOGUE_END);
        writeIf(out, now.flags & EPILOGUE_BEGIN, SET_EPILOGUE_BEGIN);
    }

    private static void writeIf(ByteBuilder out, int flag, int opcode) {
        if (flag != 0) {
            out.u8(opcode);
        }
    }

    /// A distance that the linker may change needs a field of fixed size for its relocations.
    private void advance(ByteBuilder out, Place from, Place to) {
        long distance = to.address() - from.address();
        if (from.isRigidTo(to)) {
            out.u8(ADVANCE_PC).uleb128(distance);
        } else if (distance <= MAX_FIXED_ADVANCE) {
            out.u8(FIXED_ADVANCE_PC);
            contents.distance(2, from, to);
        } else {
            setAddress(out, to);
        }
    }

    private void setAddress(ByteBuilder out, Place place) {
        out.u8(0).u8(1 + wordSize).u8(SET_ADDRESS);
        contents.data(wordSize, Expr.of(contents.labelAt(place)));
    }
}
