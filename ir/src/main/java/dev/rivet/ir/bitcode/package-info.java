/// LLVM's bitcode, from version 14 on: [dev.rivet.ir.bitcode.BitcodeReader].
///
/// `Bitstream` decodes the container: nested blocks of records, each a code and a list of numbers.
/// `ModuleReader` goes through the module's block once, and fills the tables of types, attributes,
/// constants and metadata. It steps over function blocks, which `BodyReader`s then read in
/// parallel. The model is built and upgraded by [dev.rivet.ir.read], as it is for text.
///
/// The numbers here are those of LLVM's `LLVMBitCodes.h`. Every count and index is checked before
/// it is used, so memory stays in proportion to the file.
@NullMarked
package dev.rivet.ir.bitcode;

import org.jspecify.annotations.NullMarked;
