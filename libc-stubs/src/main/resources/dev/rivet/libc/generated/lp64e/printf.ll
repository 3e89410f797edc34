; Generated from printf.c by libc-stubs/generate. Do not edit.
source_filename = "printf.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.sink = type { ptr, ptr, i64, i64, i8 }
%struct.field = type { i8, i8, i8, i8, i8, i32, i32 }

@stdout = external dso_local local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.5 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define weak dso_local void @__print_bytes(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = load ptr, ptr %0, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %13, label %6

6:
  %7 = tail call i64 @__put_bytes(ptr noundef nonnull %4, ptr noundef %1, i64 noundef %2) #8
  %8 = icmp ne i64 %7, %2
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i8, ptr %9, align 8
  %11 = zext i1 %8 to i8
  %12 = or i8 %10, %11
  store i8 %12, ptr %9, align 8
  br label %26

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8
  %18 = icmp ult i64 %15, %17
  br i1 %18, label %19, label %26

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 %15
  %23 = sub nuw i64 %17, %15
  %24 = tail call i64 @llvm.umin.i64(i64 %2, i64 %23)
  %25 = tail call ptr @memcpy(ptr noundef %22, ptr noundef %1, i64 noundef %24) #8
  br label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = add i64 %28, %2
  store i64 %29, ptr %27, align 8
  ret void
}

declare dso_local i64 @__put_bytes(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #1

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #1

define weak dso_local void @__print_repeated(ptr noundef captures(none) %0, i8 noundef zeroext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %11

11:
  %12 = phi i32 [ %2, %6 ], [ %32, %29 ]
  %13 = load ptr, ptr %0, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %21, label %15

15:
  %16 = call i64 @__put_bytes(ptr noundef nonnull %13, ptr noundef nonnull %4, i64 noundef 1) #8
  %17 = icmp ne i64 %16, 1
  %18 = load i8, ptr %7, align 8
  %19 = zext i1 %17 to i8
  %20 = or i8 %18, %19
  store i8 %20, ptr %7, align 8
  br label %29

21:
  %22 = load i64, ptr %8, align 8
  %23 = load i64, ptr %9, align 8
  %24 = icmp ult i64 %22, %23
  br i1 %24, label %25, label %29

25:
  %26 = load ptr, ptr %10, align 8
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 %22
  %28 = call ptr @memcpy(ptr noundef %27, ptr noundef nonnull %4, i64 noundef 1) #8
  br label %29

29:
  %30 = load i64, ptr %8, align 8
  %31 = add i64 %30, 1
  store i64 %31, ptr %8, align 8
  %32 = add nsw i32 %12, -1
  %33 = icmp sgt i32 %12, 1
  br i1 %33, label %11, label %34

34:
  ret void
}

define weak dso_local signext i32 @__print_lead(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = tail call i64 @strlen(ptr noundef %2) #8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = add i64 %7, %3
  %12 = tail call i64 @llvm.usub.sat.i64(i64 %10, i64 %11)
  %13 = trunc i64 %12 to i32
  %14 = load i8, ptr %1, align 4
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %51, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %18 = load i8, ptr %17, align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %51, label %20

20:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 32, ptr %6, align 1
  %21 = icmp sgt i32 %13, 0
  br i1 %21, label %22, label %50

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %27

27:
  %28 = phi i32 [ %13, %22 ], [ %48, %45 ]
  %29 = load ptr, ptr %0, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %37, label %31

31:
  %32 = call i64 @__put_bytes(ptr noundef nonnull %29, ptr noundef nonnull %6, i64 noundef 1) #8
  %33 = icmp ne i64 %32, 1
  %34 = load i8, ptr %23, align 8
  %35 = zext i1 %33 to i8
  %36 = or i8 %34, %35
  store i8 %36, ptr %23, align 8
  br label %45

37:
  %38 = load i64, ptr %24, align 8
  %39 = load i64, ptr %25, align 8
  %40 = icmp ult i64 %38, %39
  br i1 %40, label %41, label %45

41:
  %42 = load ptr, ptr %26, align 8
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 %38
  %44 = call ptr @memcpy(ptr noundef %43, ptr noundef nonnull %6, i64 noundef 1) #8
  br label %45

45:
  %46 = load i64, ptr %24, align 8
  %47 = add i64 %46, 1
  store i64 %47, ptr %24, align 8
  %48 = add nsw i32 %28, -1
  %49 = icmp sgt i32 %28, 1
  br i1 %49, label %27, label %50

50:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %51

51:
  %52 = icmp eq i64 %7, 0
  br i1 %52, label %80, label %53

53:
  %54 = load ptr, ptr %0, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %63, label %56

56:
  %57 = call i64 @__put_bytes(ptr noundef nonnull %54, ptr noundef %2, i64 noundef %7) #8
  %58 = icmp ne i64 %57, %7
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %60 = load i8, ptr %59, align 8
  %61 = zext i1 %58 to i8
  %62 = or i8 %60, %61
  store i8 %62, ptr %59, align 8
  br label %76

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %65 = load i64, ptr %64, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %67 = load i64, ptr %66, align 8
  %68 = icmp ult i64 %65, %67
  br i1 %68, label %69, label %76

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %71 = load ptr, ptr %70, align 8
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 %65
  %73 = sub nuw i64 %67, %65
  %74 = call i64 @llvm.umin.i64(i64 %7, i64 %73)
  %75 = call ptr @memcpy(ptr noundef %72, ptr noundef %2, i64 noundef %74) #8
  br label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %78 = load i64, ptr %77, align 8
  %79 = add i64 %78, %7
  store i64 %79, ptr %77, align 8
  br label %80

80:
  %81 = load i8, ptr %1, align 4
  %82 = trunc nuw i8 %81 to i1
  br i1 %82, label %123, label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %85 = load i8, ptr %84, align 1
  %86 = trunc nuw i8 %85 to i1
  br i1 %86, label %87, label %123

87:
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 48, ptr %5, align 1
  %88 = icmp sgt i32 %13, 0
  br i1 %88, label %89, label %121

89:
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %94

94:
  %95 = phi i32 [ %13, %89 ], [ %115, %112 ]
  %96 = load ptr, ptr %0, align 8
  %97 = icmp eq ptr %96, null
  br i1 %97, label %104, label %98

98:
  %99 = call i64 @__put_bytes(ptr noundef nonnull %96, ptr noundef nonnull %5, i64 noundef 1) #8
  %100 = icmp ne i64 %99, 1
  %101 = load i8, ptr %90, align 8
  %102 = zext i1 %100 to i8
  %103 = or i8 %101, %102
  store i8 %103, ptr %90, align 8
  br label %112

104:
  %105 = load i64, ptr %91, align 8
  %106 = load i64, ptr %92, align 8
  %107 = icmp ult i64 %105, %106
  br i1 %107, label %108, label %112

108:
  %109 = load ptr, ptr %93, align 8
  %110 = getelementptr inbounds nuw i8, ptr %109, i64 %105
  %111 = call ptr @memcpy(ptr noundef %110, ptr noundef nonnull %5, i64 noundef 1) #8
  br label %112

112:
  %113 = load i64, ptr %91, align 8
  %114 = add i64 %113, 1
  store i64 %114, ptr %91, align 8
  %115 = add nsw i32 %95, -1
  %116 = icmp sgt i32 %95, 1
  br i1 %116, label %94, label %117

117:
  %118 = load i8, ptr %1, align 4
  %119 = trunc nuw i8 %118 to i1
  %120 = select i1 %119, i32 %13, i32 0
  br label %121

121:
  %122 = phi i32 [ %120, %117 ], [ 0, %87 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %123

123:
  %124 = phi i32 [ %122, %121 ], [ 0, %83 ], [ %13, %80 ]
  ret i32 %124
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare dso_local i64 @strlen(ptr noundef) local_unnamed_addr #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define weak dso_local signext i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  store ptr %0, ptr %4, align 8
  %6 = call fastcc signext i32 @print(ptr noundef %4, ptr noundef %1, ptr noundef %2) #9
  %7 = call signext i32 @__finish_output(ptr noundef %0) #8
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %8, i32 %6, i32 -1
  ret i32 %9
}

define internal fastcc signext i32 @print(ptr noundef nonnull %0, ptr noundef %1, ptr noundef readonly %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = alloca [2 x i8], align 1
  %6 = alloca %struct.field, align 8
  %7 = load i8, ptr %1, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %317, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 2
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 1
  br label %18

18:
  %19 = phi i8 [ %7, %9 ], [ %315, %313 ]
  %20 = phi ptr [ %2, %9 ], [ %314, %313 ]
  %21 = phi ptr [ %1, %9 ], [ %187, %313 ]
  br label %22

22:
  %23 = phi i8 [ %27, %25 ], [ %19, %18 ]
  %24 = phi ptr [ %26, %25 ], [ %21, %18 ]
  switch i8 %23, label %25 [
    i8 0, label %28
    i8 37, label %28
  ]

25:
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 1
  %27 = load i8, ptr %26, align 1
  br label %22

28:
  %29 = icmp eq ptr %24, %21
  br i1 %29, label %56, label %30

30:
  %31 = ptrtoint ptr %24 to i64
  %32 = ptrtoint ptr %21 to i64
  %33 = sub i64 %31, %32
  %34 = load ptr, ptr %0, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %42, label %36

36:
  %37 = call i64 @__put_bytes(ptr noundef nonnull %34, ptr noundef nonnull %21, i64 noundef %33) #8
  %38 = icmp ne i64 %37, %33
  %39 = load i8, ptr %10, align 8
  %40 = zext i1 %38 to i8
  %41 = or i8 %39, %40
  store i8 %41, ptr %10, align 8
  br label %52

42:
  %43 = load i64, ptr %11, align 8
  %44 = load i64, ptr %12, align 8
  %45 = icmp ult i64 %43, %44
  br i1 %45, label %46, label %52

46:
  %47 = load ptr, ptr %13, align 8
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 %43
  %49 = sub nuw i64 %44, %43
  %50 = call i64 @llvm.umin.i64(i64 %33, i64 %49)
  %51 = call ptr @memcpy(ptr noundef %48, ptr noundef nonnull %21, i64 noundef %50) #8
  br label %52

52:
  %53 = load i64, ptr %11, align 8
  %54 = add i64 %53, %33
  store i64 %54, ptr %11, align 8
  %55 = load i8, ptr %24, align 1
  br label %56

56:
  %57 = phi i8 [ %55, %52 ], [ %23, %28 ]
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %317, label %59

59:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #10
  br label %60

60:
  %61 = phi ptr [ %24, %59 ], [ %80, %78 ]
  %62 = phi i64 [ 0, %59 ], [ 1, %78 ]
  %63 = phi i8 [ 0, %59 ], [ %68, %78 ]
  %64 = phi i8 [ 0, %59 ], [ %73, %78 ]
  %65 = phi i8 [ 0, %59 ], [ %77, %78 ]
  br label %66

66:
  %67 = phi ptr [ %61, %60 ], [ %80, %82 ]
  %68 = phi i8 [ %63, %60 ], [ 1, %82 ]
  %69 = phi i8 [ %64, %60 ], [ %73, %82 ]
  %70 = phi i8 [ %65, %60 ], [ %77, %82 ]
  br label %71

71:
  %72 = phi ptr [ %67, %66 ], [ %80, %83 ]
  %73 = phi i8 [ %69, %66 ], [ 1, %83 ]
  %74 = phi i8 [ %70, %66 ], [ %77, %83 ]
  br label %75

75:
  %76 = phi ptr [ %72, %71 ], [ %80, %84 ]
  %77 = phi i8 [ %74, %71 ], [ %85, %84 ]
  br label %78

78:
  %79 = phi ptr [ %80, %86 ], [ %76, %75 ]
  %80 = getelementptr inbounds nuw i8, ptr %79, i64 1
  %81 = load i8, ptr %80, align 1
  switch i8 %81, label %92 [
    i8 45, label %60
    i8 48, label %82
    i8 35, label %83
    i8 43, label %84
    i8 32, label %84
    i8 39, label %86
    i8 42, label %87
  ]

82:
  br label %66

83:
  br label %71

84:
  %85 = call i8 @llvm.umax.i8(i8 %81, i8 %77)
  br label %75

86:
  br label %78

87:
  %88 = getelementptr inbounds nuw i8, ptr %79, i64 2
  %89 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %90 = load i32, ptr %20, align 8
  %91 = load i8, ptr %88, align 1
  br label %109

92:
  %93 = add i8 %81, -48
  %94 = icmp ult i8 %93, 10
  br i1 %94, label %95, label %109

95:
  %96 = phi i8 [ %104, %95 ], [ %81, %92 ]
  %97 = phi i32 [ %103, %95 ], [ 0, %92 ]
  %98 = phi ptr [ %100, %95 ], [ %80, %92 ]
  %99 = mul i32 %97, 10
  %100 = getelementptr inbounds nuw i8, ptr %98, i64 1
  %101 = zext nneg i8 %96 to i32
  %102 = add i32 %99, -48
  %103 = add i32 %102, %101
  %104 = load i8, ptr %100, align 1
  %105 = add i8 %104, -48
  %106 = icmp ult i8 %105, 10
  br i1 %106, label %95, label %107

107:
  %108 = and i32 %103, 2147483647
  br label %109

109:
  %110 = phi ptr [ %100, %107 ], [ %80, %92 ], [ %88, %87 ]
  %111 = phi ptr [ %20, %107 ], [ %20, %92 ], [ %89, %87 ]
  %112 = phi i8 [ %104, %107 ], [ %81, %92 ], [ %91, %87 ]
  %113 = phi i32 [ %108, %107 ], [ 0, %92 ], [ %90, %87 ]
  %114 = call i32 @llvm.abs.i32(i32 %113, i1 true)
  %115 = zext nneg i32 %114 to i64
  %116 = or disjoint i64 %115, -4294967296
  %117 = icmp eq i8 %112, 46
  br i1 %117, label %118, label %150

118:
  %119 = getelementptr inbounds nuw i8, ptr %110, i64 1
  %120 = load i8, ptr %119, align 1
  %121 = icmp eq i8 %120, 42
  br i1 %121, label %122, label %126

122:
  %123 = getelementptr inbounds nuw i8, ptr %110, i64 2
  %124 = getelementptr inbounds nuw i8, ptr %111, i64 8
  %125 = load i32, ptr %111, align 8
  br label %143

126:
  %127 = add i8 %120, -48
  %128 = icmp ult i8 %127, 10
  br i1 %128, label %129, label %143

129:
  %130 = phi i8 [ %138, %129 ], [ %120, %126 ]
  %131 = phi i32 [ %137, %129 ], [ 0, %126 ]
  %132 = phi ptr [ %134, %129 ], [ %119, %126 ]
  %133 = mul i32 %131, 10
  %134 = getelementptr inbounds nuw i8, ptr %132, i64 1
  %135 = zext nneg i8 %130 to i32
  %136 = add i32 %133, -48
  %137 = add i32 %136, %135
  %138 = load i8, ptr %134, align 1
  %139 = add i8 %138, -48
  %140 = icmp ult i8 %139, 10
  br i1 %140, label %129, label %141

141:
  %142 = and i32 %137, 2147483647
  br label %143

143:
  %144 = phi ptr [ %123, %122 ], [ %134, %141 ], [ %119, %126 ]
  %145 = phi ptr [ %124, %122 ], [ %111, %141 ], [ %111, %126 ]
  %146 = phi i32 [ %125, %122 ], [ %142, %141 ], [ 0, %126 ]
  %147 = zext i32 %146 to i64
  %148 = shl nuw i64 %147, 32
  %149 = or disjoint i64 %148, %115
  br label %150

150:
  %151 = phi ptr [ %144, %143 ], [ %110, %109 ]
  %152 = phi ptr [ %145, %143 ], [ %111, %109 ]
  %153 = phi i64 [ %149, %143 ], [ %116, %109 ]
  %154 = icmp slt i32 %113, 0
  %155 = zext i8 %77 to i64
  %156 = shl nuw nsw i64 %155, 24
  %157 = zext nneg i8 %73 to i64
  %158 = shl nuw nsw i64 %157, 16
  %159 = or disjoint i64 %156, %158
  %160 = zext nneg i8 %68 to i64
  %161 = shl nuw nsw i64 %160, 8
  %162 = select i1 %154, i64 1, i64 %62
  %163 = or disjoint i64 %161, %162
  %164 = or disjoint i64 %163, %159
  store i64 %164, ptr %6, align 8
  store i64 %153, ptr %14, align 8
  %165 = getelementptr inbounds nuw i8, ptr %151, i64 1
  %166 = load i8, ptr %151, align 1
  %167 = icmp eq i8 %166, 104
  %168 = lshr i64 %153, 32
  switch i8 %166, label %178 [
    i8 108, label %169
    i8 104, label %169
    i8 122, label %176
    i8 116, label %176
    i8 106, label %177
    i8 113, label %177
    i8 76, label %179
  ]

169:
  %170 = load i8, ptr %165, align 1
  %171 = icmp eq i8 %170, %166
  br i1 %171, label %172, label %175

172:
  %173 = getelementptr inbounds nuw i8, ptr %151, i64 2
  %174 = select i1 %167, i64 1, i64 8
  br label %179

175:
  switch i8 %166, label %178 [
    i8 104, label %183
    i8 108, label %176
    i8 106, label %177
  ]

176:
  br label %179

177:
  br label %179

178:
  br label %179

179:
  %180 = phi ptr [ %165, %150 ], [ %165, %177 ], [ %165, %176 ], [ %173, %172 ], [ %151, %178 ]
  %181 = phi i64 [ 16, %150 ], [ 8, %177 ], [ 8, %176 ], [ %174, %172 ], [ 4, %178 ]
  %182 = load i8, ptr %180, align 1
  br label %183

183:
  %184 = phi i8 [ %182, %179 ], [ %170, %175 ]
  %185 = phi ptr [ %180, %179 ], [ %165, %175 ]
  %186 = phi i64 [ %181, %179 ], [ 2, %175 ]
  %187 = getelementptr inbounds nuw i8, ptr %185, i64 1
  store i8 %184, ptr %15, align 4
  switch i8 %184, label %190 [
    i8 36, label %188
    i8 0, label %188
  ]

188:
  %189 = call ptr @__errno_location() #8
  store i32 22, ptr %189, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #10
  br label %325

190:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  switch i8 %184, label %291 [
    i8 100, label %191
    i8 105, label %191
    i8 117, label %215
    i8 111, label %215
    i8 120, label %215
    i8 88, label %215
    i8 98, label %215
    i8 66, label %215
    i8 112, label %231
    i8 99, label %238
    i8 115, label %242
    i8 97, label %250
    i8 65, label %250
    i8 101, label %250
    i8 69, label %250
    i8 102, label %250
    i8 70, label %250
    i8 103, label %250
    i8 71, label %250
    i8 110, label %260
    i8 37, label %271
  ]

191:
  %192 = icmp samesign ugt i64 %186, 4
  %193 = getelementptr inbounds nuw i8, ptr %152, i64 8
  br i1 %192, label %194, label %196

194:
  %195 = load i64, ptr %152, align 8
  br label %203

196:
  %197 = load i32, ptr %152, align 8
  %198 = sext i32 %197 to i64
  %199 = icmp eq i64 %186, 1
  br i1 %199, label %200, label %203

200:
  %201 = shl i64 %198, 56
  %202 = ashr exact i64 %201, 56
  br label %209

203:
  %204 = phi i64 [ %195, %194 ], [ %198, %196 ]
  %205 = icmp eq i64 %186, 2
  %206 = shl i64 %204, 48
  %207 = ashr exact i64 %206, 48
  %208 = select i1 %205, i64 %207, i64 %204
  br label %209

209:
  %210 = phi i64 [ %202, %200 ], [ %208, %203 ]
  %211 = icmp slt i64 %210, 0
  br i1 %211, label %212, label %214

212:
  %213 = sub i64 0, %210
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %213, i8 noundef zeroext 45) #9
  br label %313

214:
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %210, i8 noundef zeroext %77) #9
  br label %313

215:
  %216 = icmp samesign ugt i64 %186, 4
  %217 = getelementptr inbounds nuw i8, ptr %152, i64 8
  br i1 %216, label %218, label %220

218:
  %219 = load i64, ptr %152, align 8
  br label %223

220:
  %221 = load i32, ptr %152, align 8
  %222 = zext i32 %221 to i64
  br label %223

223:
  %224 = phi i64 [ %219, %218 ], [ %222, %220 ]
  %225 = icmp eq i64 %186, 1
  %226 = and i64 %224, 255
  %227 = icmp eq i64 %186, 2
  %228 = and i64 %224, 65535
  %229 = select i1 %227, i64 %228, i64 %224
  %230 = select i1 %225, i64 %226, i64 %229
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %230, i8 noundef zeroext 0) #9
  br label %313

231:
  %232 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %233 = load ptr, ptr %152, align 8
  store i8 120, ptr %15, align 4
  store i8 1, ptr %16, align 2
  %234 = icmp eq ptr %233, null
  br i1 %234, label %235, label %236

235:
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull @.str, i64 noundef 5) #9
  br label %313

236:
  %237 = ptrtoint ptr %233 to i64
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %237, i8 noundef zeroext 0) #9
  br label %313

238:
  %239 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %240 = load i32, ptr %152, align 8
  %241 = trunc i32 %240 to i8
  store i8 %241, ptr %4, align 1
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull %4, i64 noundef 1) #9
  br label %313

242:
  %243 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %244 = load ptr, ptr %152, align 8
  %245 = icmp eq ptr %244, null
  %246 = select i1 %245, ptr @.str.1, ptr %244
  %247 = icmp sgt i64 %153, -1
  %248 = select i1 %247, i64 %168, i64 -1
  %249 = call i64 @strnlen(ptr noundef nonnull %246, i64 noundef %248) #8
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull %246, i64 noundef %249) #9
  br label %313

250:
  %251 = icmp eq i64 %186, 16
  br i1 %251, label %252, label %257

252:
  %253 = getelementptr inbounds nuw i8, ptr %152, i64 15
  %254 = call align 16 ptr @llvm.ptrmask.p0.i64(ptr nonnull %253, i64 -16)
  %255 = getelementptr inbounds nuw i8, ptr %254, i64 16
  %256 = load fp128, ptr %254, align 16
  call void @__print_long_double(ptr noundef nonnull %0, ptr noundef nonnull %6, fp128 noundef %256) #8
  br label %313

257:
  %258 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %259 = load double, ptr %152, align 8
  call void @__print_double(ptr noundef nonnull %0, ptr noundef nonnull %6, double noundef %259) #8
  br label %313

260:
  %261 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %262 = load ptr, ptr %152, align 8
  %263 = load i64, ptr %11, align 8
  switch i64 %186, label %270 [
    i64 1, label %264
    i64 2, label %266
    i64 4, label %268
  ]

264:
  %265 = trunc i64 %263 to i8
  store i8 %265, ptr %262, align 1
  br label %313

266:
  %267 = trunc i64 %263 to i16
  store i16 %267, ptr %262, align 2
  br label %313

268:
  %269 = trunc i64 %263 to i32
  store i32 %269, ptr %262, align 4
  br label %313

270:
  store i64 %263, ptr %262, align 8
  br label %313

271:
  %272 = load ptr, ptr %0, align 8
  %273 = icmp eq ptr %272, null
  br i1 %273, label %280, label %274

274:
  %275 = call i64 @__put_bytes(ptr noundef nonnull %272, ptr noundef nonnull @.str.2, i64 noundef 1) #8
  %276 = icmp ne i64 %275, 1
  %277 = load i8, ptr %10, align 8
  %278 = zext i1 %276 to i8
  %279 = or i8 %277, %278
  store i8 %279, ptr %10, align 8
  br label %288

280:
  %281 = load i64, ptr %11, align 8
  %282 = load i64, ptr %12, align 8
  %283 = icmp ult i64 %281, %282
  br i1 %283, label %284, label %288

284:
  %285 = load ptr, ptr %13, align 8
  %286 = getelementptr inbounds nuw i8, ptr %285, i64 %281
  %287 = call ptr @memcpy(ptr noundef %286, ptr noundef nonnull @.str.2, i64 noundef 1) #8
  br label %288

288:
  %289 = load i64, ptr %11, align 8
  %290 = add i64 %289, 1
  store i64 %290, ptr %11, align 8
  br label %313

291:
  store i8 37, ptr %5, align 1
  store i8 %184, ptr %17, align 1
  %292 = load ptr, ptr %0, align 8
  %293 = icmp eq ptr %292, null
  br i1 %293, label %300, label %294

294:
  %295 = call i64 @__put_bytes(ptr noundef nonnull %292, ptr noundef nonnull %5, i64 noundef 2) #8
  %296 = icmp ne i64 %295, 2
  %297 = load i8, ptr %10, align 8
  %298 = zext i1 %296 to i8
  %299 = or i8 %297, %298
  store i8 %299, ptr %10, align 8
  br label %310

300:
  %301 = load i64, ptr %11, align 8
  %302 = load i64, ptr %12, align 8
  %303 = icmp ult i64 %301, %302
  br i1 %303, label %304, label %310

304:
  %305 = load ptr, ptr %13, align 8
  %306 = getelementptr inbounds nuw i8, ptr %305, i64 %301
  %307 = sub nuw i64 %302, %301
  %308 = call i64 @llvm.umin.i64(i64 %307, i64 2)
  %309 = call ptr @memcpy(ptr noundef %306, ptr noundef nonnull %5, i64 noundef %308) #8
  br label %310

310:
  %311 = load i64, ptr %11, align 8
  %312 = add i64 %311, 2
  store i64 %312, ptr %11, align 8
  br label %313

313:
  %314 = phi ptr [ %152, %310 ], [ %193, %212 ], [ %193, %214 ], [ %217, %223 ], [ %232, %235 ], [ %232, %236 ], [ %239, %238 ], [ %243, %242 ], [ %255, %252 ], [ %258, %257 ], [ %261, %270 ], [ %261, %264 ], [ %261, %266 ], [ %261, %268 ], [ %152, %288 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #10
  %315 = load i8, ptr %187, align 1
  %316 = icmp eq i8 %315, 0
  br i1 %316, label %317, label %18

317:
  %318 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %319 = load i8, ptr %318, align 8
  %320 = trunc nuw i8 %319 to i1
  br i1 %320, label %325, label %321

321:
  %322 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %323 = load i64, ptr %322, align 8
  %324 = trunc i64 %323 to i32
  br label %325

325:
  %326 = phi i32 [ -1, %188 ], [ %324, %321 ], [ -1, %317 ]
  ret i32 %326
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare dso_local signext i32 @__finish_output(ptr noundef) local_unnamed_addr #1

define weak dso_local signext i32 @vsnprintf(ptr noundef %0, i64 noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.sink, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #10
  store ptr null, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %8 = icmp eq i64 %1, 0
  %9 = tail call i64 @llvm.usub.sat.i64(i64 %1, i64 1)
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i8 0, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 33
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %12, i8 0, i64 7, i1 false)
  %13 = call fastcc signext i32 @print(ptr noundef %5, ptr noundef %2, ptr noundef %3) #9
  br i1 %8, label %19, label %14

14:
  %15 = load i64, ptr %10, align 8
  %16 = load i64, ptr %7, align 8
  %17 = call i64 @llvm.umin.i64(i64 %15, i64 %16)
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 %17
  store i8 0, ptr %18, align 1
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #10
  ret i32 %13
}

define weak dso_local signext i32 @vprintf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 8
  %4 = load ptr, ptr @stdout, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  store ptr %4, ptr %3, align 8
  %6 = call fastcc signext i32 @print(ptr noundef %3, ptr noundef %0, ptr noundef %1) #9
  %7 = call signext i32 @__finish_output(ptr noundef %4) #8
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %8, i32 %6, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret i32 %9
}

define weak dso_local signext i32 @vsprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  store ptr null, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i64 -2, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i8 0, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 33
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %9, i8 0, i64 7, i1 false)
  %10 = call fastcc signext i32 @print(ptr noundef %4, ptr noundef %1, ptr noundef %2) #9
  %11 = load i64, ptr %7, align 8
  %12 = load i64, ptr %6, align 8
  %13 = call i64 @llvm.umin.i64(i64 %11, i64 %12)
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 %13
  store i8 0, ptr %14, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  ret i32 %10
}

define weak dso_local signext i32 @printf(ptr noundef %0, ...) local_unnamed_addr #0 {
  %2 = alloca %struct.sink, align 8
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 8
  %5 = load ptr, ptr @stdout, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %6, i8 0, i64 32, i1 false)
  store ptr %5, ptr %2, align 8
  %7 = call fastcc signext i32 @print(ptr noundef %2, ptr noundef %0, ptr noundef %4) #9
  %8 = call signext i32 @__finish_output(ptr noundef %5) #8
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 %7, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret i32 %10
}

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.va_end.p0(ptr) #4

define weak dso_local signext i32 @fprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 8
  %4 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %6, i8 0, i64 32, i1 false)
  store ptr %0, ptr %3, align 8
  %7 = call fastcc signext i32 @print(ptr noundef %3, ptr noundef %1, ptr noundef %5) #9
  %8 = call signext i32 @__finish_output(ptr noundef %0) #8
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 %7, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  ret i32 %10
}

define weak dso_local signext i32 @sprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 8
  %4 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  store ptr null, ptr %3, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 -2, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 0, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i8 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 33
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %10, i8 0, i64 7, i1 false)
  %11 = call fastcc signext i32 @print(ptr noundef %3, ptr noundef %1, ptr noundef %5) #9
  %12 = load i64, ptr %8, align 8
  %13 = load i64, ptr %7, align 8
  %14 = call i64 @llvm.umin.i64(i64 %12, i64 %13)
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 %14
  store i8 0, ptr %15, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  ret i32 %11
}

define weak dso_local signext i32 @snprintf(ptr noundef %0, i64 noundef %1, ptr noundef %2, ...) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 8
  %5 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #10
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  store ptr null, ptr %4, align 8
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %9 = icmp eq i64 %1, 0
  %10 = call i64 @llvm.usub.sat.i64(i64 %1, i64 1)
  store i64 %10, ptr %8, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 0, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i8 0, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 33
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %13, i8 0, i64 7, i1 false)
  %14 = call fastcc signext i32 @print(ptr noundef %4, ptr noundef %2, ptr noundef %6) #9
  br i1 %9, label %20, label %15

15:
  %16 = load i64, ptr %11, align 8
  %17 = load i64, ptr %8, align 8
  %18 = call i64 @llvm.umin.i64(i64 %16, i64 %17)
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 %18
  store i8 0, ptr %19, align 1
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #10
  ret i32 %14
}

declare dso_local ptr @__errno_location() local_unnamed_addr #1

define internal fastcc void @print_integer(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) %1, i64 noundef %2, i8 noundef zeroext %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca [3 x i8], align 1
  %8 = alloca [64 x i8], align 1
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %10 = load i8, ptr %9, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #10
  store i8 %3, ptr %7, align 1
  br label %11

11:
  %12 = phi i64 [ 1, %4 ], [ %14, %11 ]
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 %12
  store i8 0, ptr %13, align 1
  %14 = add nuw nsw i64 %12, 1
  %15 = icmp eq i64 %14, 3
  br i1 %15, label %16, label %11

16:
  %17 = or i8 %10, 32
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 1
  switch i8 %17, label %19 [
    i8 120, label %23
    i8 111, label %22
  ]

19:
  %20 = icmp eq i8 %17, 98
  %21 = zext i1 %20 to i32
  br label %23

22:
  br label %23

23:
  %24 = phi i32 [ 4, %16 ], [ %21, %19 ], [ 3, %22 ]
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 2
  %26 = load i8, ptr %25, align 2
  %27 = trunc nuw i8 %26 to i1
  %28 = icmp ne i64 %2, 0
  %29 = icmp ne i32 %24, 0
  %30 = icmp ne i8 %17, 111
  %31 = and i1 %30, %27
  %32 = and i1 %31, %28
  %33 = and i1 %32, %29
  br i1 %33, label %34, label %35

34:
  store i8 48, ptr %7, align 1
  store i8 %10, ptr %18, align 1
  br label %35

35:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #10
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %37 = icmp eq i8 %10, 88
  %38 = select i1 %37, ptr @.str.3, ptr @.str.4
  %39 = and i1 %29, %28
  br i1 %39, label %40, label %45

40:
  %41 = shl nsw i32 -1, %24
  %42 = xor i32 %41, -1
  %43 = zext nneg i32 %42 to i64
  %44 = zext nneg i32 %24 to i64
  br label %47

45:
  %46 = icmp eq i64 %2, 0
  br i1 %46, label %56, label %166

47:
  %48 = phi i64 [ %2, %40 ], [ %54, %47 ]
  %49 = phi ptr [ %36, %40 ], [ %53, %47 ]
  %50 = and i64 %48, %43
  %51 = getelementptr inbounds nuw i8, ptr %38, i64 %50
  %52 = load i8, ptr %51, align 1
  %53 = getelementptr inbounds i8, ptr %49, i64 -1
  store i8 %52, ptr %53, align 1
  %54 = lshr i64 %48, %44
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %47

56:
  %57 = phi ptr [ %36, %45 ], [ %53, %47 ], [ %175, %166 ]
  %58 = ptrtoint ptr %36 to i64
  %59 = ptrtoint ptr %57 to i64
  %60 = sub i64 %58, %59
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %63 = load i32, ptr %62, align 4
  %64 = icmp slt i32 %63, 0
  %65 = select i1 %64, i32 1, i32 %63
  %66 = sub nsw i32 %65, %61
  %67 = icmp eq i8 %17, 111
  %68 = and i1 %67, %27
  %69 = zext i1 %68 to i32
  %70 = call i32 @llvm.smax.i32(i32 %66, i32 %69)
  %71 = lshr i32 %63, 31
  %72 = getelementptr inbounds nuw i8, ptr %1, i64 1
  %73 = load i8, ptr %72, align 1
  %74 = trunc nuw nsw i32 %71 to i8
  %75 = and i8 %73, %74
  store i8 %75, ptr %72, align 1
  %76 = add nsw i32 %70, %61
  %77 = sext i32 %76 to i64
  %78 = call signext i32 @__print_lead(ptr noundef nonnull %0, ptr noundef nonnull %1, ptr noundef nonnull %7, i64 noundef %77) #9
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 48, ptr %6, align 1
  %79 = icmp eq i32 %70, 0
  br i1 %79, label %108, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %85

85:
  %86 = phi i32 [ %70, %80 ], [ %106, %103 ]
  %87 = load ptr, ptr %0, align 8
  %88 = icmp eq ptr %87, null
  br i1 %88, label %95, label %89

89:
  %90 = call i64 @__put_bytes(ptr noundef nonnull %87, ptr noundef nonnull %6, i64 noundef 1) #8
  %91 = icmp ne i64 %90, 1
  %92 = load i8, ptr %81, align 8
  %93 = zext i1 %91 to i8
  %94 = or i8 %92, %93
  store i8 %94, ptr %81, align 8
  br label %103

95:
  %96 = load i64, ptr %82, align 8
  %97 = load i64, ptr %83, align 8
  %98 = icmp ult i64 %96, %97
  br i1 %98, label %99, label %103

99:
  %100 = load ptr, ptr %84, align 8
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 %96
  %102 = call ptr @memcpy(ptr noundef %101, ptr noundef nonnull %6, i64 noundef 1) #8
  br label %103

103:
  %104 = load i64, ptr %82, align 8
  %105 = add i64 %104, 1
  store i64 %105, ptr %82, align 8
  %106 = add nsw i32 %86, -1
  %107 = icmp sgt i32 %86, 1
  br i1 %107, label %85, label %108

108:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %109 = shl i64 %60, 32
  %110 = ashr exact i64 %109, 32
  %111 = load ptr, ptr %0, align 8
  %112 = icmp eq ptr %111, null
  br i1 %112, label %120, label %113

113:
  %114 = call i64 @__put_bytes(ptr noundef nonnull %111, ptr noundef nonnull %57, i64 noundef %110) #8
  %115 = icmp ne i64 %114, %110
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %117 = load i8, ptr %116, align 8
  %118 = zext i1 %115 to i8
  %119 = or i8 %117, %118
  store i8 %119, ptr %116, align 8
  br label %133

120:
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %122 = load i64, ptr %121, align 8
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %124 = load i64, ptr %123, align 8
  %125 = icmp ult i64 %122, %124
  br i1 %125, label %126, label %133

126:
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %128 = load ptr, ptr %127, align 8
  %129 = getelementptr inbounds nuw i8, ptr %128, i64 %122
  %130 = sub nuw i64 %124, %122
  %131 = call i64 @llvm.umin.i64(i64 %110, i64 %130)
  %132 = call ptr @memcpy(ptr noundef %129, ptr noundef nonnull %57, i64 noundef %131) #8
  br label %133

133:
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %135 = load i64, ptr %134, align 8
  %136 = add i64 %135, %110
  store i64 %136, ptr %134, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 32, ptr %5, align 1
  %137 = icmp sgt i32 %78, 0
  br i1 %137, label %138, label %165

138:
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %140 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %141 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %142

142:
  %143 = phi i64 [ %136, %138 ], [ %162, %160 ]
  %144 = phi i32 [ %78, %138 ], [ %163, %160 ]
  %145 = load ptr, ptr %0, align 8
  %146 = icmp eq ptr %145, null
  br i1 %146, label %153, label %147

147:
  %148 = call i64 @__put_bytes(ptr noundef nonnull %145, ptr noundef nonnull %5, i64 noundef 1) #8
  %149 = icmp ne i64 %148, 1
  %150 = load i8, ptr %139, align 8
  %151 = zext i1 %149 to i8
  %152 = or i8 %150, %151
  store i8 %152, ptr %139, align 8
  br label %160

153:
  %154 = load i64, ptr %140, align 8
  %155 = icmp ult i64 %143, %154
  br i1 %155, label %156, label %160

156:
  %157 = load ptr, ptr %141, align 8
  %158 = getelementptr inbounds nuw i8, ptr %157, i64 %143
  %159 = call ptr @memcpy(ptr noundef %158, ptr noundef nonnull %5, i64 noundef 1) #8
  br label %160

160:
  %161 = load i64, ptr %134, align 8
  %162 = add i64 %161, 1
  store i64 %162, ptr %134, align 8
  %163 = add nsw i32 %144, -1
  %164 = icmp sgt i32 %144, 1
  br i1 %164, label %142, label %165

165:
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #10
  ret void

166:
  %167 = phi ptr [ %175, %166 ], [ %36, %45 ]
  %168 = phi i64 [ %170, %166 ], [ %2, %45 ]
  %169 = freeze i64 %168
  %170 = udiv i64 %169, 10
  %171 = mul i64 %170, 10
  %172 = sub i64 %169, %171
  %173 = trunc nuw nsw i64 %172 to i8
  %174 = or disjoint i8 %173, 48
  %175 = getelementptr inbounds i8, ptr %167, i64 -1
  store i8 %174, ptr %175, align 1
  %176 = icmp ult i64 %168, 10
  br i1 %176, label %56, label %166
}

define internal fastcc void @print_text(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) initializes((1, 2)) %1, ptr noundef %2, i64 noundef %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 1
  store i8 0, ptr %6, align 1
  %7 = tail call signext i32 @__print_lead(ptr noundef nonnull %0, ptr noundef nonnull %1, ptr noundef nonnull @.str.5, i64 noundef %3) #9
  %8 = load ptr, ptr %0, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %17, label %10

10:
  %11 = tail call i64 @__put_bytes(ptr noundef nonnull %8, ptr noundef %2, i64 noundef %3) #8
  %12 = icmp ne i64 %11, %3
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %14 = load i8, ptr %13, align 8
  %15 = zext i1 %12 to i8
  %16 = or i8 %14, %15
  store i8 %16, ptr %13, align 8
  br label %30

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %21 = load i64, ptr %20, align 8
  %22 = icmp ult i64 %19, %21
  br i1 %22, label %23, label %30

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %19
  %27 = sub nuw i64 %21, %19
  %28 = tail call i64 @llvm.umin.i64(i64 %3, i64 %27)
  %29 = tail call ptr @memcpy(ptr noundef %26, ptr noundef %2, i64 noundef %28) #8
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = add i64 %32, %3
  store i64 %33, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 32, ptr %5, align 1
  %34 = icmp sgt i32 %7, 0
  br i1 %34, label %35, label %62

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %39

39:
  %40 = phi i64 [ %33, %35 ], [ %59, %57 ]
  %41 = phi i32 [ %7, %35 ], [ %60, %57 ]
  %42 = load ptr, ptr %0, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %50, label %44

44:
  %45 = call i64 @__put_bytes(ptr noundef nonnull %42, ptr noundef nonnull %5, i64 noundef 1) #8
  %46 = icmp ne i64 %45, 1
  %47 = load i8, ptr %36, align 8
  %48 = zext i1 %46 to i8
  %49 = or i8 %47, %48
  store i8 %49, ptr %36, align 8
  br label %57

50:
  %51 = load i64, ptr %37, align 8
  %52 = icmp ult i64 %40, %51
  br i1 %52, label %53, label %57

53:
  %54 = load ptr, ptr %38, align 8
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 %40
  %56 = call ptr @memcpy(ptr noundef %55, ptr noundef nonnull %5, i64 noundef 1) #8
  br label %57

57:
  %58 = load i64, ptr %31, align 8
  %59 = add i64 %58, 1
  store i64 %59, ptr %31, align 8
  %60 = add nsw i32 %41, -1
  %61 = icmp sgt i32 %41, 1
  br i1 %61, label %39, label %62

62:
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret void
}

declare dso_local i64 @strnlen(ptr noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @__print_long_double(ptr noundef, ptr noundef, fp128 noundef) local_unnamed_addr #1

declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #5

declare dso_local void @__print_double(ptr noundef, ptr noundef, double noundef) local_unnamed_addr #1

declare i64 @llvm.usub.sat.i64(i64, i64) #6

declare i64 @llvm.umin.i64(i64, i64) #6

declare i8 @llvm.umax.i8(i8, i8) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #7

declare i32 @llvm.smax.i32(i32, i32) #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #10 = { nounwind }

