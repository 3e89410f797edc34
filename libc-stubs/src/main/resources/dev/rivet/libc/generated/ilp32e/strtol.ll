; Generated from strtol.c by libc-stubs/generate. Do not edit.
source_filename = "strtol.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

@__isoc23_strtol = weak dso_local alias i32 (ptr, ptr, i32), ptr @strtol
@__isoc23_strtoll = weak dso_local alias i64 (ptr, ptr, i32), ptr @strtoll
@__isoc23_strtoimax = weak dso_local alias i64 (ptr, ptr, i32), ptr @strtoimax
@__isoc23_strtoul = weak dso_local alias i32 (ptr, ptr, i32), ptr @strtoul
@__isoc23_strtoull = weak dso_local alias i64 (ptr, ptr, i32), ptr @strtoull
@__isoc23_strtoumax = weak dso_local alias i64 (ptr, ptr, i32), ptr @strtoumax

define weak dso_local i32 @strtol(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 2147483647, i1 noundef zeroext true) #3
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define internal fastcc i64 @parse(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2, i64 noundef range(i64 -1, -9223372036854775808) %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = icmp eq ptr %1, null
  br i1 %6, label %8, label %7

7:
  store ptr %0, ptr %1, align 4
  br label %8

8:
  %9 = icmp eq i32 %2, 1
  %10 = icmp ugt i32 %2, 36
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %14

12:
  %13 = tail call ptr @__errno_location() #4
  store i32 22, ptr %13, align 4
  br label %98

14:
  %15 = phi ptr [ %20, %14 ], [ %0, %8 ]
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = tail call i32 @isspace(i32 noundef %17) #4
  %19 = icmp eq i32 %18, 0
  %20 = getelementptr inbounds nuw i8, ptr %15, i32 1
  br i1 %19, label %21, label %14

21:
  %22 = load i8, ptr %15, align 1
  %23 = icmp eq i8 %22, 45
  %24 = icmp eq i8 %22, 43
  %25 = or i1 %23, %24
  %26 = zext i1 %25 to i32
  %27 = getelementptr inbounds nuw i8, ptr %15, i32 %26
  %28 = and i32 %2, 47
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %51

30:
  %31 = load i8, ptr %27, align 1
  %32 = icmp eq i8 %31, 48
  br i1 %32, label %33, label %45

33:
  %34 = getelementptr inbounds nuw i8, ptr %27, i32 1
  %35 = load i8, ptr %34, align 1
  %36 = zext i8 %35 to i32
  %37 = tail call i32 @tolower(i32 noundef %36) #4
  %38 = icmp eq i32 %37, 120
  br i1 %38, label %39, label %45

39:
  %40 = getelementptr inbounds nuw i8, ptr %27, i32 2
  %41 = load i8, ptr %40, align 1
  %42 = zext i8 %41 to i32
  %43 = tail call i32 @isxdigit(i32 noundef %42) #4
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %45, label %51

45:
  %46 = icmp eq i32 %2, 0
  br i1 %46, label %47, label %51

47:
  %48 = load i8, ptr %27, align 1
  %49 = icmp eq i8 %48, 48
  %50 = select i1 %49, i32 8, i32 10
  br label %51

51:
  %52 = phi ptr [ %27, %45 ], [ %27, %47 ], [ %40, %39 ], [ %27, %21 ]
  %53 = phi i32 [ %2, %45 ], [ %50, %47 ], [ 16, %39 ], [ %2, %21 ]
  %54 = zext nneg i32 %53 to i64
  br label %55

55:
  %56 = phi ptr [ %52, %51 ], [ %59, %90 ]
  %57 = phi i1 [ false, %51 ], [ %88, %90 ]
  %58 = phi i64 [ 0, %51 ], [ %86, %90 ]
  %59 = getelementptr inbounds nuw i8, ptr %56, i32 1
  %60 = load i8, ptr %56, align 1
  %61 = zext i8 %60 to i32
  %62 = add nsw i32 %61, -48
  %63 = icmp ult i32 %62, 10
  br i1 %63, label %70, label %64

64:
  %65 = or i32 %61, 32
  %66 = add nsw i32 %65, -97
  %67 = icmp ult i32 %66, 26
  %68 = add nsw i32 %65, -87
  %69 = select i1 %67, i32 %68, i32 36
  br label %70

70:
  %71 = phi i32 [ %69, %64 ], [ %62, %55 ]
  %72 = icmp ult i32 %71, %53
  br i1 %72, label %79, label %73

73:
  %74 = and i1 %4, %23
  %75 = zext i1 %74 to i64
  %76 = add i64 %3, %75
  %77 = icmp ugt i64 %58, %76
  %78 = select i1 %57, i1 true, i1 %77
  br i1 %78, label %91, label %95

79:
  %80 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %58, i64 %54)
  %81 = extractvalue { i64, i1 } %80, 1
  %82 = extractvalue { i64, i1 } %80, 0
  %83 = zext nneg i32 %71 to i64
  %84 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %82, i64 %83)
  %85 = extractvalue { i64, i1 } %84, 1
  %86 = extractvalue { i64, i1 } %84, 0
  %87 = or i1 %81, %85
  %88 = or i1 %57, %87
  br i1 %6, label %90, label %89

89:
  store ptr %59, ptr %1, align 4
  br label %90

90:
  br label %55

91:
  %92 = tail call ptr @__errno_location() #4
  store i32 34, ptr %92, align 4
  %93 = sub i64 0, %76
  %94 = select i1 %74, i64 %93, i64 %3
  br label %98

95:
  %96 = sub i64 0, %58
  %97 = select i1 %23, i64 %96, i64 %58
  br label %98

98:
  %99 = phi i64 [ 0, %12 ], [ %94, %91 ], [ %97, %95 ]
  ret i64 %99
}

define weak dso_local i64 @strtoll(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 9223372036854775807, i1 noundef zeroext true) #3
  ret i64 %4
}

define weak dso_local i64 @strtoimax(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 9223372036854775807, i1 noundef zeroext true) #3
  ret i64 %4
}

define weak dso_local i32 @strtoul(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 4294967295, i1 noundef zeroext false) #3
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define weak dso_local i64 @strtoull(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef -1, i1 noundef zeroext false) #3
  ret i64 %4
}

define weak dso_local i64 @strtoumax(ptr noundef %0, ptr noundef writeonly captures(address_is_null) %1, i32 noundef %2) #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef -1, i1 noundef zeroext false) #3
  ret i64 %4
}

define weak dso_local i32 @atoi(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  br label %2

2:
  %3 = phi ptr [ %8, %2 ], [ %0, %1 ]
  %4 = load i8, ptr %3, align 1
  %5 = zext i8 %4 to i32
  %6 = tail call i32 @isspace(i32 noundef %5) #4
  %7 = icmp eq i32 %6, 0
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br i1 %7, label %9, label %2

9:
  %10 = load i8, ptr %3, align 1
  %11 = icmp eq i8 %10, 45
  %12 = icmp eq i8 %10, 43
  %13 = or i1 %11, %12
  %14 = zext i1 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 %14
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = add nsw i32 %17, -48
  %19 = icmp ult i32 %18, 10
  br i1 %19, label %26, label %20

20:
  %21 = phi i1 [ false, %9 ], [ %40, %26 ]
  %22 = phi i64 [ 0, %9 ], [ %38, %26 ]
  %23 = select i1 %11, i64 2147483648, i64 2147483647
  %24 = icmp ugt i64 %22, %23
  %25 = select i1 %21, i1 true, i1 %24
  br i1 %25, label %45, label %48

26:
  %27 = phi i32 [ %43, %26 ], [ %18, %9 ]
  %28 = phi ptr [ %31, %26 ], [ %15, %9 ]
  %29 = phi i64 [ %38, %26 ], [ 0, %9 ]
  %30 = phi i1 [ %40, %26 ], [ false, %9 ]
  %31 = getelementptr inbounds nuw i8, ptr %28, i32 1
  %32 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %29, i64 10)
  %33 = extractvalue { i64, i1 } %32, 1
  %34 = extractvalue { i64, i1 } %32, 0
  %35 = zext nneg i32 %27 to i64
  %36 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %34, i64 %35)
  %37 = extractvalue { i64, i1 } %36, 1
  %38 = extractvalue { i64, i1 } %36, 0
  %39 = or i1 %33, %37
  %40 = or i1 %30, %39
  %41 = load i8, ptr %31, align 1
  %42 = zext i8 %41 to i32
  %43 = add nsw i32 %42, -48
  %44 = icmp ult i32 %43, 10
  br i1 %44, label %26, label %20

45:
  %46 = tail call ptr @__errno_location() #4
  store i32 34, ptr %46, align 4
  %47 = select i1 %11, i32 -2147483648, i32 2147483647
  br label %52

48:
  %49 = sub nsw i64 0, %22
  %50 = select i1 %11, i64 %49, i64 %22
  %51 = trunc i64 %50 to i32
  br label %52

52:
  %53 = phi i32 [ %51, %48 ], [ %47, %45 ]
  ret i32 %53
}

define weak dso_local i32 @atol(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  br label %2

2:
  %3 = phi ptr [ %8, %2 ], [ %0, %1 ]
  %4 = load i8, ptr %3, align 1
  %5 = zext i8 %4 to i32
  %6 = tail call i32 @isspace(i32 noundef %5) #4
  %7 = icmp eq i32 %6, 0
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br i1 %7, label %9, label %2

9:
  %10 = load i8, ptr %3, align 1
  %11 = icmp eq i8 %10, 45
  %12 = icmp eq i8 %10, 43
  %13 = or i1 %11, %12
  %14 = zext i1 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 %14
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = add nsw i32 %17, -48
  %19 = icmp ult i32 %18, 10
  br i1 %19, label %26, label %20

20:
  %21 = phi i1 [ false, %9 ], [ %40, %26 ]
  %22 = phi i64 [ 0, %9 ], [ %38, %26 ]
  %23 = select i1 %11, i64 2147483648, i64 2147483647
  %24 = icmp ugt i64 %22, %23
  %25 = select i1 %21, i1 true, i1 %24
  br i1 %25, label %45, label %48

26:
  %27 = phi i32 [ %43, %26 ], [ %18, %9 ]
  %28 = phi ptr [ %31, %26 ], [ %15, %9 ]
  %29 = phi i64 [ %38, %26 ], [ 0, %9 ]
  %30 = phi i1 [ %40, %26 ], [ false, %9 ]
  %31 = getelementptr inbounds nuw i8, ptr %28, i32 1
  %32 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %29, i64 10)
  %33 = extractvalue { i64, i1 } %32, 1
  %34 = extractvalue { i64, i1 } %32, 0
  %35 = zext nneg i32 %27 to i64
  %36 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %34, i64 %35)
  %37 = extractvalue { i64, i1 } %36, 1
  %38 = extractvalue { i64, i1 } %36, 0
  %39 = or i1 %33, %37
  %40 = or i1 %30, %39
  %41 = load i8, ptr %31, align 1
  %42 = zext i8 %41 to i32
  %43 = add nsw i32 %42, -48
  %44 = icmp ult i32 %43, 10
  br i1 %44, label %26, label %20

45:
  %46 = tail call ptr @__errno_location() #4
  store i32 34, ptr %46, align 4
  %47 = select i1 %11, i32 -2147483648, i32 2147483647
  br label %52

48:
  %49 = sub nsw i64 0, %22
  %50 = select i1 %11, i64 %49, i64 %22
  %51 = trunc i64 %50 to i32
  br label %52

52:
  %53 = phi i32 [ %51, %48 ], [ %47, %45 ]
  ret i32 %53
}

define weak dso_local i64 @atoll(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  br label %2

2:
  %3 = phi ptr [ %8, %2 ], [ %0, %1 ]
  %4 = load i8, ptr %3, align 1
  %5 = zext i8 %4 to i32
  %6 = tail call i32 @isspace(i32 noundef %5) #4
  %7 = icmp eq i32 %6, 0
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 1
  br i1 %7, label %9, label %2

9:
  %10 = load i8, ptr %3, align 1
  %11 = icmp eq i8 %10, 45
  %12 = icmp eq i8 %10, 43
  %13 = or i1 %11, %12
  %14 = zext i1 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 %14
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i32
  %18 = add nsw i32 %17, -48
  %19 = icmp ult i32 %18, 10
  br i1 %19, label %26, label %20

20:
  %21 = phi i1 [ false, %9 ], [ %40, %26 ]
  %22 = phi i64 [ 0, %9 ], [ %38, %26 ]
  %23 = select i1 %11, i64 -9223372036854775808, i64 9223372036854775807
  %24 = icmp ugt i64 %22, %23
  %25 = select i1 %21, i1 true, i1 %24
  br i1 %25, label %45, label %47

26:
  %27 = phi i32 [ %43, %26 ], [ %18, %9 ]
  %28 = phi ptr [ %31, %26 ], [ %15, %9 ]
  %29 = phi i64 [ %38, %26 ], [ 0, %9 ]
  %30 = phi i1 [ %40, %26 ], [ false, %9 ]
  %31 = getelementptr inbounds nuw i8, ptr %28, i32 1
  %32 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %29, i64 10)
  %33 = extractvalue { i64, i1 } %32, 1
  %34 = extractvalue { i64, i1 } %32, 0
  %35 = zext nneg i32 %27 to i64
  %36 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %34, i64 %35)
  %37 = extractvalue { i64, i1 } %36, 1
  %38 = extractvalue { i64, i1 } %36, 0
  %39 = or i1 %33, %37
  %40 = or i1 %30, %39
  %41 = load i8, ptr %31, align 1
  %42 = zext i8 %41 to i32
  %43 = add nsw i32 %42, -48
  %44 = icmp ult i32 %43, 10
  br i1 %44, label %26, label %20

45:
  %46 = tail call ptr @__errno_location() #4
  store i32 34, ptr %46, align 4
  br label %50

47:
  %48 = sub i64 0, %22
  %49 = select i1 %11, i64 %48, i64 %22
  br label %50

50:
  %51 = phi i64 [ %49, %47 ], [ %23, %45 ]
  ret i64 %51
}

declare dso_local ptr @__errno_location() local_unnamed_addr #1

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #1

declare dso_local i32 @tolower(i32 noundef) local_unnamed_addr #1

declare dso_local i32 @isxdigit(i32 noundef) local_unnamed_addr #1

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64) #2

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #4 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

