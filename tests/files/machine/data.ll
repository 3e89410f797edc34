; RUN usual: rivet compile -S %s -o - | grep ^(?!\.(attribute|file|p2align))
; RUN apart: rivet compile -S -fPIC -ffunction-sections -fdata-sections %s -o - | grep \.section
; RUN small: rivet compile -S -msmall-data-limit=8 %s -o - | grep \.section

module asm ".set answer, 42"

$shared = comdat any

@zero = global i32 0
@word = hidden global i32 -2
@text = private unnamed_addr constant [3 x i8] c"hi\00"
@table = internal constant { ptr, i32 } { ptr @text, i32 trunc (i64 sub (i64 ptrtoint (ptr @word to i64), i64 ptrtoint (ptr @table to i64)) to i32) }
@shared = linkonce_odr global <4 x i1> <i1 1, i1 0, i1 1, i1 1>, comdat
@local = thread_local global i16 7
@merged = common global [3 x i32] zeroinitializer
@maybe = extern_weak global i8
@kept = internal global i8 1, section "own"
@half = weak alias i16, getelementptr (i8, ptr @word, i64 2)
@llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr @shared }]

define internal void @start() nounwind {
  ret void
}

; usual: .set answer, 42
; usual: .text
; usual: .type start,@function
; usual: start:
; usual: ret
; usual: .Lfunc_end0:
; usual: .size start, .Lfunc_end0-start
; usual: .section .data,"aw",@progbits
; usual: .section .data,"aw",@progbits
; usual: .globl word
; usual: .hidden word
; usual: .type word,@object
; usual: word:
; usual: .ascii "\376\377\377\377"
; usual: .size word, 4
; usual: .section .bss,"aw",@nobits
; usual: .globl zero
; usual: .type zero,@object
; usual: zero:
; usual: .zero 4
; usual: .size zero, 4
; usual: .section .rodata.str1.1,"aMS",@progbits,1
; usual: .Ltext:
; usual: .ascii "hi\000"
; usual: .section .rodata,"a",@progbits
; usual: .type table,@object
; usual: table:
; usual: .quad .Ltext
; usual: .word word-table
; usual: .zero 4
; usual: .size table, 16
; usual: .section .data.shared,"awG",@progbits,shared,comdat
; usual: .weak shared
; usual: .type shared,@object
; usual: shared:
; usual: .ascii "\015"
; usual: .size shared, 1
; usual: .section .tdata,"awT",@progbits
; usual: .globl local
; usual: .type local,@tls_object
; usual: local:
; usual: .ascii "\007\000"
; usual: .size local, 2
; usual: .type merged,@object
; usual: .comm merged,12,4
; usual: .weak maybe
; usual: .section own,"awR",@progbits,unique,0
; usual: .type kept,@object
; usual: kept:
; usual: .ascii "\001"
; usual: .size kept, 1
; usual: .weak half
; usual: .type half,@object
; usual: .set half, word+2
; usual: .size half, 2
; usual: .section .init_array.200,"awG",@init_array,shared,comdat
; usual: .quad start
; usual: .section ".note.GNU-stack","",@progbits

; apart: .section .text.start,"ax",@progbits
; apart: .section .bss.zero,"aw",@nobits
; apart: .section .data.word,"aw",@progbits
; apart: .section .rodata.str1.1,"aMS",@progbits,1
; apart: .section .data.rel.ro.table,"aw",@progbits
; apart: .section .data.shared,"awG",@progbits,shared,comdat
; apart: .section .tdata.local,"awT",@progbits
; apart: .section own,"awR",@progbits,unique,0
; apart: .section .init_array.200,"awG",@init_array,shared,comdat
; apart: .section ".note.GNU-stack","",@progbits

; small: .section .sdata,"aw",@progbits
; small: .section .sdata,"aw",@progbits
; small: .section .sbss,"aw",@nobits
; small: .section .rodata.str1.1,"aMS",@progbits,1
; small: .section .rodata,"a",@progbits
; small: .section .sdata.shared,"awG",@progbits,shared,comdat
; small: .section .tdata,"awT",@progbits
; small: .section own,"awR",@progbits,unique,0
; small: .section .init_array.200,"awG",@init_array,shared,comdat
; small: .section ".note.GNU-stack","",@progbits
