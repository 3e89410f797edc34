package dev.rivet.ir.bitcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/// The records and blocks within one block (LLVM Bitcode File Format, "Bitstream Format").
///
/// After [#next], either [#isBlock] holds and the caller may [#enter] that block, or the numbers of
/// a record wait to be [taken][#take].
final class Bitstream extends Bits {
    private static final int END_BLOCK = 0;
    private static final int ENTER_BLOCK = 1;
    private static final int DEFINE_ABBREVIATION = 2;
    private static final int UNABBREVIATED = 3;
    private static final int FIRST_ABBREVIATION = 4;

    private static final int SET_BLOCK_ID = 1;

    // How an abbreviation encodes an operand.
    private static final int LITERAL = 0;
    private static final int FIXED = 1;
    private static final int VARIABLE = 2;
    private static final int ARRAY = 3;
    private static final int CHAR6 = 4;
    private static final int BLOB = 5;

    /// A literal takes no bits, so without a limit a small file could hold huge records.
    private static final int MAX_ABBREVIATION_OPERANDS = 64;

    /// Each block starts with a copy of those that it inherits.
    private static final int MAX_ABBREVIATIONS = 256;

    /// A module may stand for this many [parts][#expand], and so many more for each of its bytes.
    static final long FREE_PARTS = 1L << 24;

    private static final int PARTS_PER_BYTE = 16;

    private static final int OUTERMOST_WIDTH = 2;
    private static final int WORD_BITS = 32;
    private static final String CHARACTERS =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

    /// A literal's value, or a field's width.
    private record Operand(int encoding, long value) {}

    /// A record's code, or a block's id.
    int code;

    boolean isBlock;

    /// Where the current record's blob is in the file.
    int blobStart;

    int blobLength;

    private final int width;
    private final Map<Integer, List<Operand[]>> blockInfo;
    private final AtomicLong partsLeft;
    private List<Operand[]> abbreviations;
    private long[] numbers = new long[32];
    private int size;
    private int taken;
    private int innerWidth;
    private int innerStart;

    /// The outermost level of a file.
    Bitstream(SourceFile source, int from, int to) {
        this(
                source,
                from,
                to,
                OUTERMOST_WIDTH,
                new HashMap<>(),
                new AtomicLong(FREE_PARTS + (long) PARTS_PER_BYTE * to),
                List.of());
    }

    private Bitstream(
            SourceFile source,
            int from,
            int to,
            int width,
            Map<Integer, List<Operand[]>> blockInfo,
            AtomicLong partsLeft,
            List<Operand[]> inherited) {
        super(source, from, to);
        this.width = width;
        this.blockInfo = blockInfo;
        this.partsLeft = partsLeft;
        abbreviations = new ArrayList<>(inherited);
    }

    /// Moves on, and says whether the block has more.
    boolean next() {
        while (true) {
            position = (int) (at >>> 3);
            long id = fixed(width);
            if (id == END_BLOCK) {
                return false;
            } else if (id == DEFINE_ABBREVIATION) {
                abbreviations.add(abbreviation());
            } else if (id != ENTER_BLOCK) {
                record(id);
                return true;
            } else {
                blockHeader();
                return true;
            }
        }
    }

    /// The same, but stepping over blocks.
    boolean nextRecord() {
        boolean more = next();
        while (more && isBlock) {
            more = next();
        }
        return more;
    }

    private void blockHeader() {
        isBlock = true;
        code = (int) variable(8);
        long inner = variable(4);
        if (inner < OUTERMOST_WIDTH || inner > MAX_WIDTH) {
            throw damaged("a block's abbreviations are " + inner + " bits wide");
        }
        innerWidth = (int) inner;
        alignToWord();
        innerStart = skipBytes(fixed(WORD_BITS) * Integer.BYTES);
    }

    /// A reader of the block that [#next] met, which any one thread may use.
    Bitstream enter() {
        return new Bitstream(
                source,
                innerStart,
                (int) (at >>> 3),
                innerWidth,
                blockInfo,
                partsLeft,
                blockInfo.getOrDefault(code, List.of()));
    }

    private void alignToWord() {
        at = Math.min(end, (at + WORD_BITS - 1) & -WORD_BITS);
    }

    private int skipBytes(long count) {
        if (count < 0 || count > left() / Byte.SIZE) {
            throw damaged("it ends too soon");
        }
        int start = (int) (at >>> 3);
        at += count * Byte.SIZE;
        return start;
    }

    /// Reads this block as the one that gives other blocks their first abbreviations.
    void readBlockInfo() {
        while (nextRecord()) {
            if (code == SET_BLOCK_ID) {
                abbreviations = blockInfo.computeIfAbsent((int) take(), _ -> new ArrayList<>());
            }
        }
    }

    private Operand[] abbreviation() {
        long count = variable(5);
        if (count < 1 || count > MAX_ABBREVIATION_OPERANDS) {
            throw damaged(
                    "an abbreviation has "
                            + count
                            + " operands, not 1 to "
                            + MAX_ABBREVIATION_OPERANDS);
        } else if (abbreviations.size() == MAX_ABBREVIATIONS) {
            throw refused("a block has more than " + MAX_ABBREVIATIONS + " abbreviations");
        }
        var operands = new Operand[(int) count];
        for (int i = 0; i < count; i++) {
            operands[i] = abbreviationOperand();
            int encoding = operands[i].encoding;
            if ((encoding == ARRAY && (i == 0 || i != count - 2))
                    || (encoding == BLOB
                            && (i == 0 || i != count - 1 || operands[i - 1].encoding == ARRAY))) {
                throw damaged("an abbreviation has an array or a blob out of place");
            } else if (encoding == LITERAL && i > 0 && operands[i - 1].encoding == ARRAY) {
                throw damaged("an array's elements take no bits");
            }
        }
        return operands;
    }

    private Operand abbreviationOperand() {
        if (fixed(1) == 1) {
            return new Operand(LITERAL, variable(8));
        }
        int encoding = (int) fixed(3);
        long bits = encoding == FIXED || encoding == VARIABLE ? variable(5) : 1;
        if (encoding < FIXED
                || encoding > BLOB
                || bits < 0
                || bits > MAX_WIDTH
                || (encoding == VARIABLE && bits == 1)) {
            throw damaged("an abbreviation has an unknown encoding");
        }
        return bits == 0 ? new Operand(LITERAL, 0) : new Operand(encoding, bits);
    }

    private void record(long id) {
        isBlock = false;
        size = 0;
        taken = 0;
        blobLength = 0;
        if (id == UNABBREVIATED) {
            code = (int) variable(6);
            for (int count = reserve(variable(6)); count > 0; count--) {
                numbers[size++] = variable(6);
            }
        } else if (id - FIRST_ABBREVIATION < abbreviations.size()) {
            abbreviated(abbreviations.get((int) id - FIRST_ABBREVIATION));
        } else {
            throw damaged("a record has an unknown abbreviation");
        }
    }

    private void abbreviated(Operand[] operands) {
        code = (int) scalar(operands[0]);
        if (numbers.length < operands.length) {
            numbers = new long[MAX_ABBREVIATION_OPERANDS];
        }
        for (int i = 1; i < operands.length; i++) {
            if (operands[i].encoding == ARRAY) {
                Operand element = operands[++i];
                for (int count = reserve(variable(6)); count > 0; count--) {
                    numbers[size++] = scalar(element);
                }
            } else if (operands[i].encoding == BLOB) {
                long length = variable(6);
                alignToWord();
                blobStart = skipBytes(length);
                blobLength = (int) length;
                alignToWord();
            } else {
                numbers[size++] = scalar(operands[i]);
            }
        }
    }

    private int reserve(long count) {
        if (size + count(count) > numbers.length) {
            numbers = Arrays.copyOf(numbers, Math.max(2 * numbers.length, size + (int) count));
        }
        return (int) count;
    }

    private long scalar(Operand operand) {
        return switch (operand.encoding) {
            case LITERAL -> operand.value;
            case FIXED -> fixed((int) operand.value);
            case VARIABLE -> variable((int) operand.value);
            case CHAR6 -> CHARACTERS.charAt((int) fixed(6));
            default -> throw damaged("an array holds arrays");
        };
    }

    /// Counts one more use of something that records share. Any thread may be the one to pass the
    /// limit, so the error names the start of the file.
    void expand(long parts) {
        if (partsLeft.addAndGet(-parts) < 0) {
            throw new RivetException(
                    locate(source, 0),
                    "this bitcode repeats more than "
                            + FREE_PARTS
                            + " parts of constants, types or assembly");
        }
    }

    /// How many of the record's numbers have not been taken.
    int remaining() {
        return size - taken;
    }

    long take() {
        if (taken == size) {
            throw damaged("a record is too short");
        }
        return numbers[taken++];
    }

    /// A number that older versions leave out; then it is 0.
    long optional() {
        return taken < size ? numbers[taken++] : 0;
    }

    /// A number below `limit`, which says which one of `what` is meant.
    int index(long limit, String what) {
        return check(take(), limit, what);
    }

    int check(long index, long limit, String what) {
        if (index < 0 || index >= limit) {
            throw damaged("there is no " + what + " number " + Long.toUnsignedString(index));
        }
        return (int) index;
    }

    /// The sign of a number is in its lowest bit.
    static long signed(long encoded) {
        return (encoded & 1) == 0
                ? encoded >>> 1
                : encoded == 1 ? Long.MIN_VALUE : -(encoded >>> 1);
    }

    long[] rest() {
        long[] rest = Arrays.copyOfRange(numbers, taken, size);
        taken = size;
        return rest;
    }

    /// The next `length` numbers, each a byte.
    byte[] takeBytes(long length) {
        var text = new byte[check(length, remaining() + 1L, "byte")];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) numbers[taken++];
        }
        return text;
    }

    String string(long length) {
        return decode(takeBytes(length));
    }

    String decode(byte[] text) {
        String string = Utf8.decode(text);
        if (string == null) {
            throw refused("a name, a section or assembly is not UTF-8");
        }
        return string;
    }

    /// The rest of the record, which is only for people to read, and so may be in any encoding.
    String remark() {
        return new String(takeBytes(remaining()), UTF_8);
    }

    /// The rest of the record.
    String string() {
        return string(remaining());
    }

    /// A string that a zero ends.
    String terminatedString() {
        int length = 0;
        while (length < remaining() && numbers[taken + length] != 0) {
            length++;
        }
        String text = string(length);
        take();
        return text;
    }
}
