package dev.rivet.core.dwarf;

import dev.rivet.core.dwarf.LineTable.SourceLine;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.elf.ElfFile;
import dev.rivet.core.elf.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// Runs the line number program of one unit, in versions 2 to 5 (DWARF 5, section 6.2).
final class LineProgram {
    private static final long DWARF64_ESCAPE = 0xffffffffL;

    private static final int DW_LNS_COPY = 1;
    private static final int DW_LNS_ADVANCE_PC = 2;
    private static final int DW_LNS_ADVANCE_LINE = 3;
    private static final int DW_LNS_SET_FILE = 4;
    private static final int DW_LNS_CONST_ADD_PC = 8;
    private static final int DW_LNS_FIXED_ADVANCE_PC = 9;
    private static final int DW_LNE_END_SEQUENCE = 1;
    private static final int DW_LNE_SET_ADDRESS = 2;
    private static final int DW_LNCT_PATH = 1;

    private static final int DW_FORM_DATA2 = 0x05;
    private static final int DW_FORM_DATA4 = 0x06;
    private static final int DW_FORM_DATA8 = 0x07;
    private static final int DW_FORM_STRING = 0x08;
    private static final int DW_FORM_BLOCK = 0x09;
    private static final int DW_FORM_DATA1 = 0x0b;
    private static final int DW_FORM_STRP = 0x0e;
    private static final int DW_FORM_UDATA = 0x0f;
    private static final int DW_FORM_DATA16 = 0x1e;
    private static final int DW_FORM_LINE_STRP = 0x1f;

    private final ElfFile elf;
    private final Map<String, byte[]> stringSections;
    private final Map<Long, Optional<SourceLine>> rows;
    private final List<String> files = new ArrayList<>();
    private int offsetSize = 4;
    private int instructionSize;
    private int lineBase;
    private int lineRange;

    /// The number of operands of each standard opcode; higher opcodes are special.
    private int[] operandCounts = new int[0];

    private long address;
    private long file = 1;
    private int line = 1;

    LineProgram(
            ElfFile elf, Map<String, byte[]> stringSections, Map<Long, Optional<SourceLine>> rows) {
        this.elf = elf;
        this.stringSections = stringSections;
        this.rows = rows;
    }

    /// Takes the next unit from `units`, and adds its rows.
    void run(ByteCursor units) {
        long length = units.u32();
        if (length == DWARF64_ESCAPE) {
            offsetSize = 8;
            length = units.number(offsetSize);
        }
        ByteCursor unit = units.slice(length);
        int version = unit.u16();
        unit.skip(version >= 5 ? 2 : 0); // the sizes of an address and a segment selector
        readHeader(unit.slice(unit.number(offsetSize)), version);
        while (unit.hasMore()) {
            step(unit);
        }
    }

    private void readHeader(ByteCursor header, int version) {
        instructionSize = header.u8();
        header.skip(version >= 4 ? 2 : 1); // operations per instruction, default_is_stmt
        lineBase = (byte) header.u8();
        lineRange = header.u8();
        if (lineRange == 0) {
            throw header.damaged("line_range is 0");
        }
        operandCounts = new int[Math.max(1, header.u8())];
        for (int opcode = 1; opcode < operandCounts.length; opcode++) {
            operandCounts[opcode] = header.u8();
        }
        if (version >= 5) {
            readEntries(header); // the folders
            files.addAll(readEntries(header));
        } else {
            readOldEntries(header);
        }
    }

    private void readOldEntries(ByteCursor header) {
        for (String folder = header.string(); !folder.isEmpty(); ) {
            folder = header.string();
        }
        files.add(""); // before version 5, files count from 1
        for (String name = header.string(); !name.isEmpty(); name = header.string()) {
            files.add(name);
            skipOperands(header, 3); // folder, time and size
        }
    }

    private List<String> readEntries(ByteCursor header) {
        long[] format = new long[2 * header.u8()];
        Arrays.setAll(format, _ -> header.uleb128());
        var paths = new ArrayList<String>();
        for (long count = header.uleb128(); count != 0 && format.length > 0; count--) {
            String path = "";
            for (int i = 0; i < format.length; i += 2) {
                String text = readValue(header, (int) format[i + 1]);
                path = format[i] == DW_LNCT_PATH ? text : path;
            }
            paths.add(path);
        }
        return paths;
    }

    /// The text of a value, or the empty string if it is a number.
    private String readValue(ByteCursor header, int form) {
        switch (form) {
            case DW_FORM_STRING -> {
                return header.string();
            }
            case DW_FORM_STRP, DW_FORM_LINE_STRP -> {
                return string(
                        form == DW_FORM_STRP ? ".debug_str" : ".debug_line_str",
                        header.number(offsetSize));
            }
            case DW_FORM_DATA1 -> header.skip(1);
            case DW_FORM_DATA2 -> header.skip(2);
            case DW_FORM_DATA4 -> header.skip(4);
            case DW_FORM_DATA8 -> header.skip(8);
            case DW_FORM_DATA16 -> header.skip(16);
            case DW_FORM_UDATA -> header.uleb128();
            case DW_FORM_BLOCK -> header.skip(header.uleb128());
            default -> throw header.damaged("unknown form " + form + " in a file entry");
        }
        return "";
    }

    private String string(String sectionName, long offset) {
        Section section = elf.section(sectionName);
        if (section == null) {
            throw elf.damaged(sectionName + " is missing");
        }
        var cursor =
                new ByteCursor(
                        elf.name(),
                        stringSections.computeIfAbsent(sectionName, _ -> elf.contents(section)));
        cursor.skip(offset);
        return cursor.string();
    }

    private void step(ByteCursor program) {
        int opcode = program.u8();
        if (opcode >= operandCounts.length) {
            advanceAsSpecial(opcode);
            line += lineBase + (opcode - operandCounts.length) % lineRange;
            addRow();
            return;
        }
        switch (opcode) {
            case 0 -> extended(program, program.uleb128());
            case DW_LNS_COPY -> addRow();
            case DW_LNS_ADVANCE_PC -> address += program.uleb128() * instructionSize;
            case DW_LNS_ADVANCE_LINE -> line += (int) program.sleb128();
            case DW_LNS_SET_FILE -> file = program.uleb128();
            case DW_LNS_CONST_ADD_PC -> advanceAsSpecial(255);
            case DW_LNS_FIXED_ADVANCE_PC -> address += program.u16();
            default -> skipOperands(program, operandCounts[opcode]);
        }
    }

    private void advanceAsSpecial(int opcode) {
        address += (long) (opcode - operandCounts.length) / lineRange * instructionSize;
    }

    private void extended(ByteCursor program, long length) {
        ByteCursor operation = program.slice(length);
        int opcode = operation.u8();
        if (opcode == DW_LNE_SET_ADDRESS) {
            address = operation.number((int) length - 1);
        } else if (opcode == DW_LNE_END_SEQUENCE) {
            // Another run may already start here.
            rows.putIfAbsent(address, Optional.empty());
            address = 0;
            file = 1;
            line = 1;
        }
    }

    private static void skipOperands(ByteCursor cursor, int count) {
        for (int i = 0; i < count; i++) {
            cursor.uleb128();
        }
    }

    private void addRow() {
        boolean known = line > 0 && file >= 0 && file < files.size();
        rows.put(
                address,
                known
                        ? Optional.of(new SourceLine(files.get((int) file), line))
                        : Optional.empty());
    }
}
