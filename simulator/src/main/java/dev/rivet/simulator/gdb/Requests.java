package dev.rivet.simulator.gdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.simulator.gdb.TargetDescription.Register;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.interpreter.Interpreter;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Watch;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Answers the packets that look at or change a stopped program. An empty answer tells GDB that a
/// packet is not supported.
final class Requests {
    static final String OK = "OK";

    private static final String ERROR = "E01";
    private static final HexFormat HEX = HexFormat.of();
    private static final long LONGEST_WATCH = 1 << 20;

    /// What the watchpoint types 2, 3 and 4 watch.
    private static final int[] WATCHED = {Memory.WRITE, Memory.READ, Memory.READ | Memory.WRITE};

    private final Hart hart;
    private final Memory memory;
    private final Interpreter interpreter;
    private final TargetDescription registers;
    private final byte[] auxiliaryVector;
    private final Set<Long> breakpoints = new HashSet<>();
    private final List<Watch> watches = new ArrayList<>();

    Requests(Hart hart, Interpreter interpreter, byte[] auxiliaryVector) {
        this.hart = hart;
        this.interpreter = interpreter;
        this.auxiliaryVector = auxiliaryVector;
        memory = hart.memory();
        registers = new TargetDescription(hart);
    }

    String answer(String packet) {
        try {
            String[] fields = packet.substring(1).split("[,:=;]", -1);
            return switch (packet.charAt(0)) {
                case 'g' -> readRegisters(registers.general());
                case 'G' -> writeRegisters(registers.general(), fields[0]);
                case 'p' -> readRegisters(List.of(register(fields[0])));
                case 'P' -> writeRegisters(List.of(register(fields[0])), fields[1]);
                case 'm' -> readMemory(address(fields[0]), number(fields[1]));
                case 'M' -> writeMemory(address(fields[0]), HEX.parseHex(fields[2]));
                case 'Z', 'z' -> changePoint(packet.charAt(0) == 'Z', fields);
                case 'H', 'T' -> OK;
                case 'q' -> query(fields);
                default -> packet.equals("vCont?") ? "vCont;c;C;s;S" : "";
            };
        } catch (Trap | IllegalArgumentException | IndexOutOfBoundsException refused) {
            return ERROR;
        }
    }

    /// The debugger's watchpoint that starts here, if it has one.
    @Nullable Watch watchAt(long address) {
        return watches.stream().filter(watch -> watch.address() == address).findAny().orElse(null);
    }

    void removeAllPoints() {
        breakpoints.forEach(address -> interpreter.setBreakpoint(address, false));
        watches.forEach(memory::removeWatch);
        watches.clear();
    }

    private String query(String[] fields) {
        return switch (fields[0]) {
            case "Supported" ->
                    "PacketSize="
                            + Integer.toHexString(Connection.PACKET_SIZE)
                            + ";qXfer:features:read+;vContSupported+"
                            + (auxiliaryVector.length > 0 ? ";qXfer:auxv:read+" : "");
            case "Attached" -> "0";
            case "C" -> "QC1";
            case "fThreadInfo" -> "m1";
            case "sThreadInfo" -> "l";
            case "Xfer" -> transfer(fields[1], number(fields[4]), number(fields[5]));
            default -> "";
        };
    }

    /// A part of an object, after `m` if there is more and after `l` if it is the last.
    private String transfer(String object, long offset, long length) {
        if (!object.equals("features") && !object.equals("auxv")) {
            return "";
        }
        byte[] bytes = object.equals("auxv") ? auxiliaryVector : registers.xml().getBytes(UTF_8);
        int from = Math.clamp(offset, 0, bytes.length);
        int to = from + Math.clamp(length, 0, bytes.length - from);
        return (to < bytes.length ? "m" : "l") + Connection.escape(bytes, from, to);
    }

    /// A register that cannot be read just now is shown as `x`s.
    private static String readRegisters(List<Register> chosen) {
        var text = new StringBuilder();
        for (Register register : chosen) {
            try {
                HEX.formatHex(text, register.reader().get());
            } catch (Trap switchedOff) {
                text.repeat("xx", register.size());
            }
        }
        return text.toString();
    }

    private static String writeRegisters(List<Register> chosen, String digits) {
        int at = 0;
        for (Register register : chosen) {
            int end = at + 2 * register.size();
            register.writer().accept(HEX.parseHex(digits, at, end));
            at = end;
        }
        return OK;
    }

    /// Gives as many bytes as are mapped.
    private String readMemory(long address, long length) {
        var text = new StringBuilder();
        long most = Math.min(length, Connection.PACKET_SIZE / 2);
        for (long i = 0; i < most && memory.allows(address + i, 1, 0); i++) {
            HEX.toHexDigits(text, (byte) memory.peek(address + i, 1));
        }
        return text.isEmpty() && length != 0 ? ERROR : text.toString();
    }

    private String writeMemory(long address, byte[] bytes) {
        memory.poke(address, MemorySegment.ofArray(bytes));
        memory.invalidateCode();
        return OK;
    }

    /// The fields are a type, an address and a length. Types 0 and 1 are breakpoints.
    private String changePoint(boolean insert, String[] fields) {
        int type = (int) number(fields[0]);
        long address = address(fields[1]);
        if (type == 0 || type == 1) {
            breakpoints.add(address);
            interpreter.setBreakpoint(address, insert);
            return OK;
        }
        var watch = new Watch(address, number(fields[2]), WATCHED[type - 2]);
        if (watch.length() <= 0 || watch.length() > LONGEST_WATCH) {
            return ERROR;
        }
        if (insert && !watches.contains(watch)) {
            watches.add(watch);
            memory.addWatch(watch);
        } else if (!insert && watches.remove(watch)) {
            memory.removeWatch(watch);
        }
        return OK;
    }

    private Register register(String digits) {
        return registers.all().get((int) number(digits));
    }

    private long address(String digits) {
        return hart.address(number(digits));
    }

    private static long number(String digits) {
        return Long.parseUnsignedLong(digits, 16);
    }
}
