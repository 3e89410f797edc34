; A variable that holds the address of a removed global shows as optimised out.
; RUN opt: rivet opt %s | grep @|#dbg

@unused = internal global i32 0

define i32 @f() !dbg !3 {
  %p = alloca ptr
    #dbg_declare(ptr %p, !5, !DIExpression(), !6)
  store ptr @unused, ptr %p, !dbg !6
  ret i32 0, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "p", scope: !3, file: !1, line: 2, type: !7)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)

; opt: define i32 @f() local_unnamed_addr #0 !dbg !0 {
