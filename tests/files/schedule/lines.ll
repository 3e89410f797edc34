; RUN u74: rivet compile -S -mtune=sifive-u74 %s -o - | grep \.loc\s|call|bge

; If-conversion makes one block of three, and the calls after the join keep their own lines.
declare void @use(i64)

define void @joined(i64 %a, i64 %b) nounwind !dbg !3 {
entry:
  call void @use(i64 0), !dbg !DILocation(line: 2, scope: !3)
  %less = icmp slt i64 %a, %b, !dbg !DILocation(line: 3, scope: !3)
  br i1 %less, label %then, label %join, !dbg !DILocation(line: 3, scope: !3)
then:
  %sum = add i64 %a, %b, !dbg !DILocation(line: 4, scope: !3)
  br label %join
join:
  %result = phi i64 [%sum, %then], [%a, %entry]
  call void @use(i64 %result), !dbg !DILocation(line: 5, scope: !3)
  call void @use(i64 1), !dbg !DILocation(line: 6, scope: !3)
  ret void, !dbg !DILocation(line: 7, scope: !3)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "lines.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "joined", file: !1, line: 1, scopeLine: 1, type: !DISubroutineType(types: !{}), unit: !0, spFlags: DISPFlagDefinition)

; u74: .loc 1 1 0
; u74: .loc 1 2 0 prologue_end
; u74: call use
; u74: .loc 1 3 0
; u74: bge a0, a1, .Lskip0
; u74: .loc 1 5 0
; u74: call use
; u74: .loc 1 6 0
; u74: call use
; u74: .loc 1 7 0
