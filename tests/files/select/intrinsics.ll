; RUN with:    rivet compile -S -march=rv64gc_zbb_zbc_zimop_zihintpause %s -o -
; RUN without: rivet compile -S -march=rv64gc %s -o -

declare i32 @llvm.riscv.orc.b.i32(i32)
declare i32 @llvm.riscv.clmulh.i32(i32, i32)
declare i64 @llvm.riscv.clmulr.i64(i64, i64)
declare i64 @llvm.riscv.mopr.i64(i64, i64)
declare void @llvm.riscv.pause()

define signext i32 @words(i32 signext %a, i32 signext %b) nounwind {
  %c = call i32 @llvm.riscv.orc.b.i32(i32 %a)
  %r = call i32 @llvm.riscv.clmulh.i32(i32 %c, i32 %b)
  ret i32 %r
}

define i64 @registers(i64 %a, i64 %b) nounwind {
  call void @llvm.riscv.pause()
  %c = call i64 @llvm.riscv.clmulr.i64(i64 %a, i64 %b)
  %r = call i64 @llvm.riscv.mopr.i64(i64 %c, i64 7)
  ret i64 %r
}

; with: words:
; with: orc.b a0, a0
; with: sext.w a0, a0
; with: slli a0, a0, 32
; with: slli a1, a1, 32
; with: clmulh a0, a0, a1
; with: srai a0, a0, 32
; with: ret
; with: registers:
; with: pause
; with: clmulr a0, a0, a1
; with: mop.r.7 a0, a0
; with: ret

; without: intrinsics.ll:11:8: error: 'llvm.riscv.orc.b.i32' needs the Zbb extension
; without: 11 | %c = call i32 @llvm.riscv.orc.b.i32(i32 %a)
; without: | ^~~~
; without: hint: add _zbb to -march
; without: exit 1
