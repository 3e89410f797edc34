package dev.rivet.ir.bitcode;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/// The fields of each kind of specialised metadata, in the order of its record.
final class NodeShapes {
    /// A row is a record's code, its kind, and its fields after the first, which has flags. A field
    /// is left out of the node if it is zero, unless `*` follows it, and if the record ends before
    /// it.
    ///
    /// | Mark | The field is |
    /// | --- | --- |
    /// | none, `+` | a number; a signed one |
    /// | `?` | true or false |
    /// | `@`, `=` | the number of other metadata, plus one; without that one |
    /// | `~`, `^` | a number, but since LLVM 21 metadata, as bit 1 or bit 2 of the flags says |
    /// | `-` | not kept |
    private static final String TABLE =
            """
            7 DILocation line* column =scope* @inlinedAt ?isImplicitCode atomGroup atomRank
            13 DISubrange @count @lowerBound @upperBound @stride
            15 DIBasicType tag @name ~size align encoding flags num_extra_inhabitants dataSize
            16 DIFile @filename* @directory* - @checksum @source
            17 DIDerivedType tag* @name @file line @scope @baseType* ~size align ~offset flags \
            @extraData - @annotations
            18 DICompositeType tag* @name @file line @scope @baseType ^size align ^offset flags \
            @elements runtimeLang @vtableHolder @templateParams @identifier @discriminator \
            @dataLocation @associated @allocated @rank @annotations
            19 DISubroutineType flags @types* cc
            20 DICompileUnit language* @file* @producer ?isOptimized @flags runtimeVersion \
            @splitDebugFilename emissionKind @enums @retainedTypes - @globals @imports dwoId @macros \
            ?splitDebugInlining* ?debugInfoForProfiling nameTableKind ?rangesBaseAddress @sysroot @sdk
            21 DISubprogram @scope @name @linkageName @file line @type scopeLine @containingType \
            spFlags* virtualIndex flags @unit @templateParams @declaration @retainedNodes \
            +thisAdjustment @thrownTypes @annotations @targetFuncName ?keyInstructions
            22 DILexicalBlock @scope* @file line column
            23 DILexicalBlockFile @scope* @file discriminator*
            24 DINamespace @scope* @name
            25 DITemplateTypeParameter @name @type* ?defaulted
            26 DITemplateValueParameter tag @name @type ?defaulted @value*
            27 DIGlobalVariable @scope @name @linkageName @file line @type ?isLocal ?isDefinition* \
            @declaration @templateParams align @annotations
            28 DILocalVariable @scope* @name @file line @type arg flags align @annotations
            31 DIImportedEntity tag* @scope* @entity line @name @file @elements
            32 DIModule @file @scope* @name* @configMacros @includePath @apinotes line ?isDecl
            33 DIMacro type* line @name* @value
            34 DIMacroFile type line @file* @nodes
            37 DIGlobalVariableExpression @var* @expr*
            40 DILabel @scope* @name* @file* line* column
            41 DIStringType tag @name @stringLength @stringLengthExpression \
            @stringLocationExpression ~size align encoding
            44 DICommonBlock @scope* @declaration @name @file line
            45 DIGenericSubrange @count @lowerBound @upperBound @stride
            47 DIAssignID
            """;

    static final int LOCATION = 7;

    private static final int ENUMERATOR = 14;
    private static final int FILE = 16;
    private static final int NAMESPACE = 24;
    private static final int EXPRESSION = 29;
    private static final int CHECKSUM_KIND_FIELD = 3;
    private static final List<String> CHECKSUM_KINDS = List.of("CSK_MD5", "CSK_SHA1", "CSK_SHA256");
    private static final Metadata TRUE = new Metadata.Word("true");
    private static final Metadata FALSE = new Metadata.Word("false");

    private record Field(char mark, String key, boolean isRequired) {}

    private record Shape(String kind, List<Field> fields) {}

    private static final Map<Integer, Shape> SHAPES = read();

    private final List<String> keys = new ArrayList<>();
    private final List<Metadata> values = new ArrayList<>();
    private final long[] numbers;
    private final LongFunction<Metadata> metadata;

    private NodeShapes(long[] numbers, LongFunction<Metadata> metadata) {
        this.numbers = numbers;
        this.metadata = metadata;
    }

    private static Map<Integer, Shape> read() {
        var shapes = new HashMap<Integer, Shape>();
        for (String row : TABLE.strip().split("\n", -1)) {
            String[] words = row.split(" ", -1);
            var fields = new ArrayList<Field>();
            for (int k = 2; k < words.length; k++) {
                char mark = Character.isLetter(words[k].charAt(0)) ? ' ' : words[k].charAt(0);
                String key = words[k].substring(mark == ' ' ? 0 : 1).replace("*", "");
                fields.add(new Field(mark, key, words[k].endsWith("*")));
            }
            shapes.put(Integer.parseInt(words[0]), new Shape(words[1], fields));
        }
        return shapes;
    }

    /// Fills `node` from a record. One of a kind that rivet does not know stays an empty tuple.
    ///
    /// @param metadata gives other metadata by its number plus one, and `null` for 0
    static void define(
            Bitstream in,
            Metadata.Node node,
            int code,
            long[] numbers,
            LongFunction<Metadata> metadata) {
        if (numbers.length < (code == ENUMERATOR ? 4 : 1)) {
            throw in.damaged("a record is too short");
        }
        var reader = new NodeShapes(numbers, metadata);
        String kind = reader.fields(in, code);
        node.define(
                kind, (numbers[0] & 1) != 0, List.copyOf(reader.keys), List.copyOf(reader.values));
    }

    private String fields(Bitstream in, int code) {
        if (code == EXPRESSION) {
            for (int k = 1; k < numbers.length; k++) {
                values.add(number(numbers[k]));
            }
            return "DIExpression";
        } else if (code == ENUMERATOR) {
            int bits = isFlagged(1) ? 0 : in.check(numbers[1], Integer.MAX_VALUE, "integer type");
            add("name", metadata.apply(numbers[2]));
            add("value", new Metadata.Word(ConstantDecoder.wide(numbers, 3, bits).toString()));
            add("isUnsigned", isFlagged(1) ? TRUE : FALSE);
            return "DIEnumerator";
        }
        Shape shape = SHAPES.getOrDefault(code, new Shape("", List.of()));
        for (int k = 0; k < shape.fields.size() && k + 1 < numbers.length; k++) {
            field(shape.fields.get(k), numbers[k + 1]);
        }
        if (code == NAMESPACE && isFlagged(1)) {
            add("exportSymbols", TRUE);
        } else if (code == FILE && keys.contains("checksum")) {
            add(
                    "checksumkind",
                    new Metadata.Word(
                            CHECKSUM_KINDS.get(
                                    in.check(
                                            numbers[CHECKSUM_KIND_FIELD] - 1,
                                            CHECKSUM_KINDS.size(),
                                            "checksum"))));
        }
        return shape.kind;
    }

    private boolean isFlagged(int bit) {
        return (numbers[0] >>> bit & 1) != 0;
    }

    private void field(Field field, long value) {
        if (field.mark == '-' || (value == 0 && !field.isRequired)) {
            return;
        }
        add(
                field.key,
                switch (field.mark) {
                    case '@' ->
                            value == 0 && isText(field.key)
                                    ? new Metadata.Text("")
                                    : metadata.apply(value);
                    case '=' -> metadata.apply(value + 1);
                    case '?' -> value != 0 ? TRUE : FALSE;
                    case '+' -> new Metadata.Word(Integer.toString((int) value));
                    case '~', '^' ->
                            isFlagged(field.mark == '~' ? 1 : 2)
                                    ? size(metadata.apply(value))
                                    : number(value);
                    default -> number(value);
                });
    }

    /// Bitcode has no empty strings.
    private static boolean isText(String key) {
        return key.equals("name") || key.equals("filename") || key.equals("directory");
    }

    private static Metadata size(Metadata size) {
        return size instanceof Metadata.Value known && known.constant() instanceof Constant.Int bits
                ? number(bits.value().longValue())
                : size;
    }

    static Metadata number(long value) {
        return new Metadata.Word(Long.toUnsignedString(value));
    }

    private void add(String key, Metadata value) {
        keys.add(key);
        values.add(value);
    }
}
