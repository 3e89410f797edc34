package dev.rivet.conformance.relax;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.elf.Field;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.elf.RelocationType.Use;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;

/// Checks addresses and label differences in data, jump tables and debugging information.
final class DataChecker {
    private static final int SIX_BITS = 0x3f;

    private final Image image;
    private final Symbols symbols;
    private final Report report;

    DataChecker(Image image, Symbols symbols, Report report) {
        this.image = image;
        this.symbols = symbols;
        this.report = report;
    }

    /// The bytes that the data relocations among `sites` fill in.
    static BitSet patchedBytes(List<Site> sites, byte[] input) {
        var patched = new BitSet();
        for (Site site : sites) {
            if (!site.isCode()) {
                patched.set(site.offset, site.offset + width(site, input));
            }
        }
        return patched;
    }

    private static boolean isUleb(Site site) {
        return site.type == RelocationType.SET_ULEB128 || site.type == RelocationType.SUB_ULEB128;
    }

    private static int width(Site site, byte[] input) {
        int end = site.offset;
        while (isUleb(site) && end + 1 < input.length && input[end] < 0) {
            end++;
        }
        return isUleb(site) ? end + 1 - site.offset : site.type.field().size();
    }

    void check(Piece piece) {
        check(piece, piece.sites, piece::addressOf);
    }

    /// Checks some of a piece's relocations, whose offsets went where `addressOf` says.
    void check(Piece piece, List<Site> sites, LongUnaryOperator addressOf) {
        for (int first = 0, end; first < sites.size(); first = end) {
            Site site = sites.get(first);
            end = first + 1;
            while (end < sites.size() && sites.get(end).offset == site.offset) {
                end++;
            }
            List<Site> terms =
                    sites.subList(first, end).stream().filter(each -> !each.isCode()).toList();
            if (!terms.isEmpty()) {
                checkValue(piece, terms, addressOf.applyAsLong(site.offset));
            }
        }
    }

    /// All the relocations at one offset make one sum, in which one term may be a merged constant.
    private void checkValue(Piece piece, List<Site> terms, long address) {
        Site first = terms.getFirst();
        int width = width(first, piece.input);
        int bits =
                isUleb(first)
                        ? Math.min(64, 7 * width)
                        : first.type.field() == Field.WORD6 ? 6 : 8 * width;
        int at = (int) (piece.start + address - piece.address);
        if (width == 0 || at < 0 || at + width > piece.output.length) {
            report.undecided(
                    piece.locate(first.offset),
                    first.type.elfName() + " has no place in the image");
            return;
        }
        if (bits == 6 && ((piece.output[at] ^ piece.input[first.offset]) & ~SIX_BITS) != 0) {
            report.fault(
                    piece.locate(first.offset),
                    "the two bits above this six-bit field were changed");
            return;
        }
        long actual = read(first, piece.output, at, width);
        boolean accumulates = first.type.use() == Use.ADD || first.type.use() == Use.SUBTRACT;
        long known = accumulates ? read(first, piece.input, first.offset, width) : 0;
        Referent added = null;
        for (Site term : terms) {
            Referent referent = symbols.referent(piece, term);
            if (!isJudgeable(piece, term, referent)) {
                return;
            } else if (term.type.use() == Use.SUBTRACT) {
                known -= referent.value();
            } else {
                known += (added == null ? 0 : added.value()) + bias(term, address);
                added = referent;
            }
        }
        if (added == null
                ? sameBits(actual, known, bits)
                : matches(piece, first, added, actual, known, bits, address)) {
            report.proved();
        } else {
            String expected =
                    added == null || !added.hasAddress()
                            ? ""
                            : ", not 0x" + Long.toHexString(truncate(known + added.value(), bits));
            String subject =
                    terms.stream()
                            .map(term -> term.type.elfName() + " " + symbols.referent(piece, term))
                            .collect(Collectors.joining(" with "));
            report.fault(
                    piece.locate(first.offset),
                    subject + ": the output holds 0x" + Long.toHexString(actual) + expected);
        }
    }

    /// Data that describes discarded code, such as its debugging information, may hold anything.
    private boolean isJudgeable(Piece piece, Site term, Referent referent) {
        boolean lost =
                referent.kind() == Referent.Kind.UNKNOWN
                        || referent.kind() == Referent.Kind.DISCARDED;
        boolean describes =
                !piece.isLoaded() || piece.section.name().startsWith(".gcc_except_table");
        if ((lost && !describes)
                || (referent.kind() == Referent.Kind.MERGED && term.type.use() == Use.SUBTRACT)) {
            report.undecided(
                    piece.locate(term.offset),
                    "neither the map nor the image says where " + referent + " is");
            return false;
        }
        return !lost && referent.kind() != Referent.Kind.SPOILED;
    }

    private long bias(Site term, long address) {
        return switch (term.type) {
            case PCREL32, PLT32, GOT32_PCREL -> -address;
            case TLS_DTPREL32, TLS_DTPREL64 -> -image.threadPointer() - CodeChecker.DTP_OFFSET;
            default -> 0;
        };
    }

    private boolean matches(
            Piece piece,
            Site first,
            Referent added,
            long actual,
            long known,
            int bits,
            long address) {
        boolean absolute = first.type == RelocationType.ABS32 || first.type == RelocationType.ABS64;
        if (absolute && piece.isLoaded() && image.dynamicAt(address) != null) {
            return symbols.holds(address, added);
        } else if (first.type == RelocationType.GOT32_PCREL) {
            return symbols.holds(
                    address + (int) actual - added.addend(),
                    Referent.of(added.kind(), added.name(), added.address(), 0));
        } else if (added.kind() == Referent.Kind.EXACT
                || (added.hasAddress() && !piece.isLoaded())) {
            // A number in LEB128 must fit whole; other fields may wrap around.
            long expected = known + added.value();
            if (isUleb(first) ? actual == expected : sameBits(actual, expected, bits)) {
                return true;
            }
        }
        long signed = absolute ? actual : actual << (64 - bits) >> (64 - bits);
        return (added.kind() != Referent.Kind.EXACT || first.type == RelocationType.PLT32)
                && symbols.reaches(added, signed - known);
    }

    private static boolean sameBits(long a, long b, int bits) {
        return truncate(a ^ b, bits) == 0;
    }

    private static long truncate(long value, int bits) {
        return value << (64 - bits) >>> (64 - bits);
    }

    private static long read(Site site, byte[] bytes, int at, int width) {
        if (isUleb(site)) {
            long number = 0;
            for (int i = 0; i < width; i++) {
                if ((bytes[at + i] < 0) != (i + 1 < width)) {
                    return -1; // It does not end where it did.
                }
                number |= (bytes[at + i] & 0x7fL) << (7 * i);
            }
            return number;
        }
        long value = truncate(Bytes.get(bytes, at, width), 8 * width);
        return site.type.field() == Field.WORD6 ? value & SIX_BITS : value;
    }
}
