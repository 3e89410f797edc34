package dev.rivet.ir.text;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The names of one function's values and blocks. A value that is used before its definition gets a
/// placeholder, which the definition replaces.
///
/// A name's entry lives in its [Word], or for a number in an array. Each entry is stamped with its
/// function, so nothing has to be cleared between functions.
final class Locals {
    private static final int MAX_NUMBER = 1 << 30;

    /// Numbers may have gaps, so those from here on go in a map.
    private static final int DENSE_NUMBERS = 1 << 20;

    // The low bits of an entry; the value or block is above them.
    private static final int KNOWN = 1;
    private static final int DEFINED = 2;
    private static final int BLOCK = 4;
    private static final int ID_SHIFT = 3;

    private record Forward(Word word, int number, int position) {}

    private final Lexer in;
    private final List<Forward> forwards = new ArrayList<>();
    private long[] numbered = new long[256];
    private final Map<Integer, Long> sparse = new HashMap<>();
    private long stamp;
    private int nextNumber;

    Locals(Lexer in) {
        this.in = in;
    }

    void startFunction() {
        stamp += 1L << Integer.SIZE;
        nextNumber = 0;
        forwards.clear();
    }

    /// The number of the current name, checked; 0 if it is a word.
    int number() {
        if (in.word == Lexer.NUMBERED && in.number > MAX_NUMBER) {
            throw in.error("values cannot be numbered above " + MAX_NUMBER);
        }
        return in.word == Lexer.NUMBERED ? (int) in.number : 0;
    }

    /// The number that a value or block without a name gets next.
    int nextNumber() {
        return nextNumber;
    }

    private int entry(Word word, int number) {
        long entry = word.local;
        if (word == Lexer.NUMBERED && number < numbered.length) {
            entry = numbered[number];
        } else if (word == Lexer.NUMBERED && number >= DENSE_NUMBERS) {
            entry = sparse.getOrDefault(number, 0L);
        }
        return entry >= stamp ? (int) entry : 0;
    }

    private void set(Word word, int number, int id, int state) {
        long entry = stamp | ((long) id << ID_SHIFT) | state | KNOWN;
        if (word != Lexer.NUMBERED) {
            word.local = entry;
        } else if (number >= DENSE_NUMBERS) {
            sparse.put(number, entry);
        } else {
            if (number >= numbered.length) {
                numbered = Arrays.copyOf(numbered, Math.min(DENSE_NUMBERS, number * 2));
            }
            numbered[number] = entry;
        }
    }

    /// Takes the name of a value that must have `type`.
    int value(Body body, Type type) {
        int number = number();
        int entry = entry(in.word, number);
        int value = entry >>> ID_SHIFT;
        if (entry == 0) {
            value = body.create(Op.UNDEF, type, 0);
            body.setPosition(value, in.start);
            forward(number, value, 0);
        } else if ((entry & BLOCK) != 0) {
            throw in.error("'" + in.spelling() + "' is a label, not a value");
        } else if (!body.type(value).equals(type)) {
            throw wrongType(in.start, body.type(value), type);
        }
        in.next();
        return value;
    }

    /// Takes the name of a block.
    int block(Body body) {
        in.require(Token.LOCAL);
        int number = number();
        int entry = entry(in.word, number);
        int block = entry >>> ID_SHIFT;
        if (entry == 0) {
            block = body.createBlock();
            forward(number, block, BLOCK);
        } else if ((entry & BLOCK) == 0) {
            throw in.error("'" + in.spelling() + "' is a value, not a label");
        }
        in.next();
        return block;
    }

    private void forward(int number, int id, int state) {
        set(in.word, number, id, state);
        forwards.add(new Forward(in.word, number, in.start));
    }

    void defineValue(Body body, Word word, int number, int position, int value) {
        int placeholder = claim(word, number, position, 0);
        if (placeholder != NONE) {
            if (!body.type(placeholder).equals(body.type(value))) {
                throw wrongType(
                        body.position(placeholder), body.type(value), body.type(placeholder));
            }
            body.replaceUses(placeholder, value);
        }
        set(word, number, value, DEFINED);
        if (word != Lexer.NUMBERED) {
            body.setName(value, word.text);
        }
    }

    /// Places the block with this name at the end of the function.
    int defineBlock(Body body, Word word, int number, int position) {
        int block = claim(word, number, position, BLOCK);
        block = block == NONE ? body.createBlock() : block;
        body.placeAfter(block, body.lastBlock());
        set(word, number, block, DEFINED | BLOCK);
        if (word != Lexer.NUMBERED) {
            body.setBlockName(block, word.text);
        }
        return block;
    }

    /// Checks that a name may be defined now, and gives what earlier uses made for it.
    private int claim(Word word, int number, int position, int kind) {
        int entry = entry(word, number);
        if ((entry & DEFINED) != 0) {
            throw in.error(position, spell(word, number) + " is defined twice", "");
        } else if (entry != 0 && (entry & BLOCK) != kind) {
            throw in.error(position, spell(word, number) + " is both a label and a value", "");
        } else if (word == Lexer.NUMBERED) {
            if (number < nextNumber) {
                throw in.error(
                        position,
                        "numbers must rise, and the next free one is %" + nextNumber,
                        "unnamed parameters, blocks and results each take a number");
            }
            nextNumber = number + 1;
        }
        return entry == 0 ? NONE : entry >>> ID_SHIFT;
    }

    void checkAllDefined() {
        for (Forward forward : forwards) {
            if ((entry(forward.word, forward.number) & DEFINED) == 0) {
                String name = spell(forward.word, forward.number);
                throw in.error(forward.position, name + " is not defined in this function", "");
            }
        }
    }

    private RuntimeException wrongType(int position, Type actual, Type wanted) {
        in.seek(position);
        return in.error("'" + in.spelling() + "' has type " + actual + ", not " + wanted);
    }

    private static String spell(Word word, int number) {
        return "'%" + (word == Lexer.NUMBERED ? Integer.toString(number) : word.text) + "'";
    }
}
