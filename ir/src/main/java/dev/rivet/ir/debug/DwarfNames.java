package dev.rivet.ir.debug;

import java.util.HashMap;
import java.util.Map;

/// The numbers behind the keywords of debug metadata: those of DWARF 5, chapter 7, and LLVM's
/// flags.
public final class DwarfNames {
    /// Each paragraph is a prefix and its names. A name is one more than the one before it, unless
    /// a hexadecimal number comes between them.
    private static final String TABLE =
            """
            DW_TAG_ 1 array_type class_type entry_point enumeration_type formal_parameter
            8 imported_declaration 0a label lexical_block 0d member 0f pointer_type reference_type
            compile_unit string_type structure_type 15 subroutine_type typedef union_type
            unspecified_parameters variant common_block common_inclusion inheritance
            inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt
            access_declaration base_type catch_block const_type constant enumerator file_type friend
            namelist namelist_item packed_type subprogram template_type_parameter
            template_value_parameter thrown_type try_block variant_part variable volatile_type
            dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type
            42 rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type
            atomic_type 4b immutable_type 4106 GNU_template_template_param
            GNU_template_parameter_pack

            DW_AT_ 2 location name 0b byte_size 0d bit_size 10 stmt_list low_pc high_pc language
            15 discr discr_value 18 import 1b comp_dir const_value containing_type 20 inline
            22 lower_bound 25 producer 27 prototyped 2f upper_bound 31 abstract_origin accessibility
            34 artificial 36 calling_convention count data_member_location decl_column decl_file
            decl_line declaration 3e encoding external frame_base 47 specification 49 type
            4c virtuality vtable_elem_location 55 ranges 57 call_column call_file call_line
            63 explicit object_pointer 6a main_subprogram data_bit_offset 6d enum_class linkage_name
            77 reference rvalue_reference 87 noreturn alignment export_symbols 2107 GNU_vector
            2110 GNU_template_name

            DW_ATE_ 1 address boolean complex_float float signed signed_char unsigned unsigned_char
            imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed
            decimal_float UTF UCS ASCII 80 lo_user

            DW_LANG_ 1 C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2
            Java C99 Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell
            C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03
            Fortran08 RenderScript BLISS Kotlin Zig Crystal 2a C_plus_plus_17 C_plus_plus_20 C17
            8001 Mips_Assembler

            DW_CC_ 1 normal program nocall pass_by_reference pass_by_value

            DW_VIRTUALITY_ 0 none virtual pure_virtual

            DW_OP_ 3 addr 6 deref 0c const4u 0e const8u 10 constu consts dup drop over 16 swap rot
            xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor 29 eq ge
            gt le lt ne 30 lit0 50 reg0 70 breg0 90 regx fbreg bregx piece deref_size
            97 push_object_address 9b form_tls_address call_frame_cfa bit_piece implicit_value
            stack_value 1000 LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value
            LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext

            DIFlag 0 Zero Private Protected Public FwdDecl 20 Virtual 40 Artificial 80 Explicit
            100 Prototyped 400 ObjectPointer 800 Vector 1000 StaticMember 2000 LValueReference
            4000 RValueReference 8000 ExportSymbols 80000 BitField 100000 NoReturn
            400000 TypePassByValue 800000 TypePassByReference 1000000 EnumClass

            DISPFlag 0 Zero Virtual PureVirtual 4 LocalToUnit 8 Definition 10 Optimized
            100 MainSubprogram
            """;

    private static final Map<String, Long> VALUES = read();

    private DwarfNames() {}

    private static Map<String, Long> read() {
        var values = new HashMap<String, Long>(1024);
        values.put("true", 1L);
        values.put("FullDebug", 1L);
        values.put("LineTablesOnly", 2L);
        values.put("DebugDirectivesOnly", 3L);
        String prefix = "";
        long next = 0;
        for (String word : TABLE.replace('\n', ' ').split(" ", -1)) {
            if (word.isEmpty() || prefix.isEmpty()) {
                prefix = word;
            } else if (Character.isDigit(word.charAt(0))) {
                next = Long.parseLong(word, 16);
            } else {
                values.put(prefix + word, next++);
            }
        }
        return values;
    }

    /// 0 for a keyword that means nothing to rivet.
    public static long value(String keyword) {
        return VALUES.getOrDefault(keyword, 0L);
    }
}
