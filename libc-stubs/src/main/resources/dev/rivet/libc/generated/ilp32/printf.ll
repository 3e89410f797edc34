; Generated from printf.c by libc-stubs/generate. Do not edit.
source_filename = "printf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.sink = type { ptr, ptr, i32, i32, i8 }
%struct.field = type { i8, i8, i8, i8, i8, i32, i32 }

@stdout = external dso_local local_unnamed_addr global ptr, align 4
@__const.read_field.field = private unnamed_addr constant { i8, i8, i8, i8, i8, [3 x i8], i32, i32 } { i8 0, i8 0, i8 0, i8 0, i8 0, [3 x i8] zeroinitializer, i32 0, i32 -1 }, align 4
@.str = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.5 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define weak dso_local void @__print_bytes(ptr noundef captures(none) %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = load ptr, ptr %0, align 4
  %5 = icmp eq ptr %4, null
  br i1 %5, label %13, label %6

6:
  %7 = tail call i32 @__put_bytes(ptr noundef nonnull %4, ptr noundef %1, i32 noundef %2) #9
  %8 = icmp ne i32 %7, %2
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %10 = load i8, ptr %9, align 4
  %11 = zext i1 %8 to i8
  %12 = or i8 %10, %11
  store i8 %12, ptr %9, align 4
  br label %26

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %17 = load i32, ptr %16, align 4
  %18 = icmp ult i32 %15, %17
  br i1 %18, label %19, label %26

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %21 = load ptr, ptr %20, align 4
  %22 = getelementptr inbounds nuw i8, ptr %21, i32 %15
  %23 = sub nuw i32 %17, %15
  %24 = tail call i32 @llvm.umin.i32(i32 %2, i32 %23)
  %25 = tail call ptr @memcpy(ptr noundef %22, ptr noundef %1, i32 noundef %24) #9
  br label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %28 = load i32, ptr %27, align 4
  %29 = add i32 %28, %2
  store i32 %29, ptr %27, align 4
  ret void
}

declare dso_local i32 @__put_bytes(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

define weak dso_local void @__print_repeated(ptr noundef captures(none) %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %11

11:
  %12 = phi i32 [ %2, %6 ], [ %32, %29 ]
  %13 = load ptr, ptr %0, align 4
  %14 = icmp eq ptr %13, null
  br i1 %14, label %21, label %15

15:
  %16 = call i32 @__put_bytes(ptr noundef nonnull %13, ptr noundef nonnull %4, i32 noundef 1) #9
  %17 = icmp ne i32 %16, 1
  %18 = load i8, ptr %7, align 4
  %19 = zext i1 %17 to i8
  %20 = or i8 %18, %19
  store i8 %20, ptr %7, align 4
  br label %29

21:
  %22 = load i32, ptr %8, align 4
  %23 = load i32, ptr %9, align 4
  %24 = icmp ult i32 %22, %23
  br i1 %24, label %25, label %29

25:
  %26 = load ptr, ptr %10, align 4
  %27 = getelementptr inbounds nuw i8, ptr %26, i32 %22
  %28 = call ptr @memcpy(ptr noundef %27, ptr noundef nonnull %4, i32 noundef 1) #9
  br label %29

29:
  %30 = load i32, ptr %8, align 4
  %31 = add i32 %30, 1
  store i32 %31, ptr %8, align 4
  %32 = add nsw i32 %12, -1
  %33 = icmp sgt i32 %12, 1
  br i1 %33, label %11, label %34

34:
  ret void
}

define weak dso_local i32 @__print_lead(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = tail call i32 @strlen(ptr noundef %2) #9
  %8 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %9 = load i32, ptr %8, align 4
  %10 = add i32 %7, %3
  %11 = tail call i32 @llvm.usub.sat.i32(i32 %9, i32 %10)
  %12 = load i8, ptr %1, align 4
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %49, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %16 = load i8, ptr %15, align 1
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %49, label %18

18:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 32, ptr %6, align 1
  %19 = icmp sgt i32 %11, 0
  br i1 %19, label %20, label %48

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %22 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %23 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %25

25:
  %26 = phi i32 [ %11, %20 ], [ %46, %43 ]
  %27 = load ptr, ptr %0, align 4
  %28 = icmp eq ptr %27, null
  br i1 %28, label %35, label %29

29:
  %30 = call i32 @__put_bytes(ptr noundef nonnull %27, ptr noundef nonnull %6, i32 noundef 1) #9
  %31 = icmp ne i32 %30, 1
  %32 = load i8, ptr %21, align 4
  %33 = zext i1 %31 to i8
  %34 = or i8 %32, %33
  store i8 %34, ptr %21, align 4
  br label %43

35:
  %36 = load i32, ptr %22, align 4
  %37 = load i32, ptr %23, align 4
  %38 = icmp ult i32 %36, %37
  br i1 %38, label %39, label %43

39:
  %40 = load ptr, ptr %24, align 4
  %41 = getelementptr inbounds nuw i8, ptr %40, i32 %36
  %42 = call ptr @memcpy(ptr noundef %41, ptr noundef nonnull %6, i32 noundef 1) #9
  br label %43

43:
  %44 = load i32, ptr %22, align 4
  %45 = add i32 %44, 1
  store i32 %45, ptr %22, align 4
  %46 = add nsw i32 %26, -1
  %47 = icmp sgt i32 %26, 1
  br i1 %47, label %25, label %48

48:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %49

49:
  %50 = icmp eq i32 %7, 0
  br i1 %50, label %78, label %51

51:
  %52 = load ptr, ptr %0, align 4
  %53 = icmp eq ptr %52, null
  br i1 %53, label %61, label %54

54:
  %55 = call i32 @__put_bytes(ptr noundef nonnull %52, ptr noundef %2, i32 noundef %7) #9
  %56 = icmp ne i32 %55, %7
  %57 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %58 = load i8, ptr %57, align 4
  %59 = zext i1 %56 to i8
  %60 = or i8 %58, %59
  store i8 %60, ptr %57, align 4
  br label %74

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %63 = load i32, ptr %62, align 4
  %64 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %65 = load i32, ptr %64, align 4
  %66 = icmp ult i32 %63, %65
  br i1 %66, label %67, label %74

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %69 = load ptr, ptr %68, align 4
  %70 = getelementptr inbounds nuw i8, ptr %69, i32 %63
  %71 = sub nuw i32 %65, %63
  %72 = call i32 @llvm.umin.i32(i32 %7, i32 %71)
  %73 = call ptr @memcpy(ptr noundef %70, ptr noundef %2, i32 noundef %72) #9
  br label %74

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %76 = load i32, ptr %75, align 4
  %77 = add i32 %76, %7
  store i32 %77, ptr %75, align 4
  br label %78

78:
  %79 = load i8, ptr %1, align 4
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %121, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %83 = load i8, ptr %82, align 1
  %84 = trunc nuw i8 %83 to i1
  br i1 %84, label %85, label %121

85:
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 48, ptr %5, align 1
  %86 = icmp sgt i32 %11, 0
  br i1 %86, label %87, label %119

87:
  %88 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %89 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %90 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %92

92:
  %93 = phi i32 [ %11, %87 ], [ %113, %110 ]
  %94 = load ptr, ptr %0, align 4
  %95 = icmp eq ptr %94, null
  br i1 %95, label %102, label %96

96:
  %97 = call i32 @__put_bytes(ptr noundef nonnull %94, ptr noundef nonnull %5, i32 noundef 1) #9
  %98 = icmp ne i32 %97, 1
  %99 = load i8, ptr %88, align 4
  %100 = zext i1 %98 to i8
  %101 = or i8 %99, %100
  store i8 %101, ptr %88, align 4
  br label %110

102:
  %103 = load i32, ptr %89, align 4
  %104 = load i32, ptr %90, align 4
  %105 = icmp ult i32 %103, %104
  br i1 %105, label %106, label %110

106:
  %107 = load ptr, ptr %91, align 4
  %108 = getelementptr inbounds nuw i8, ptr %107, i32 %103
  %109 = call ptr @memcpy(ptr noundef %108, ptr noundef nonnull %5, i32 noundef 1) #9
  br label %110

110:
  %111 = load i32, ptr %89, align 4
  %112 = add i32 %111, 1
  store i32 %112, ptr %89, align 4
  %113 = add nsw i32 %93, -1
  %114 = icmp sgt i32 %93, 1
  br i1 %114, label %92, label %115

115:
  %116 = load i8, ptr %1, align 4
  %117 = trunc nuw i8 %116 to i1
  %118 = select i1 %117, i32 %11, i32 0
  br label %119

119:
  %120 = phi i32 [ %118, %115 ], [ 0, %85 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %121

121:
  %122 = phi i32 [ %120, %119 ], [ 0, %81 ], [ %11, %78 ]
  ret i32 %122
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define weak dso_local i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %5, i8 0, i64 16, i1 false)
  store ptr %0, ptr %4, align 4
  %6 = call fastcc i32 @print(ptr noundef %4, ptr noundef %1, ptr noundef %2) #10
  %7 = call i32 @__finish_output(ptr noundef %0) #9
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %8, i32 %6, i32 -1
  ret i32 %9
}

define internal fastcc i32 @print(ptr noundef nonnull %0, ptr noundef %1, ptr noundef readonly %2) unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = alloca [2 x i8], align 1
  %6 = alloca %struct.field, align 4
  %7 = load i8, ptr %1, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %315, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %14 = getelementptr inbounds nuw i8, ptr %6, i32 3
  %15 = getelementptr inbounds nuw i8, ptr %6, i32 2
  %16 = getelementptr inbounds nuw i8, ptr %6, i32 1
  %17 = getelementptr inbounds nuw i8, ptr %6, i32 8
  %18 = getelementptr inbounds nuw i8, ptr %6, i32 12
  %19 = getelementptr inbounds nuw i8, ptr %6, i32 4
  %20 = getelementptr inbounds nuw i8, ptr %5, i32 1
  br label %21

21:
  %22 = phi i8 [ %7, %9 ], [ %313, %311 ]
  %23 = phi ptr [ %2, %9 ], [ %312, %311 ]
  %24 = phi ptr [ %1, %9 ], [ %179, %311 ]
  br label %25

25:
  %26 = phi i8 [ %30, %28 ], [ %22, %21 ]
  %27 = phi ptr [ %29, %28 ], [ %24, %21 ]
  switch i8 %26, label %28 [
    i8 0, label %31
    i8 37, label %31
  ]

28:
  %29 = getelementptr inbounds nuw i8, ptr %27, i32 1
  %30 = load i8, ptr %29, align 1
  br label %25

31:
  %32 = icmp eq ptr %27, %24
  br i1 %32, label %59, label %33

33:
  %34 = ptrtoint ptr %27 to i32
  %35 = ptrtoint ptr %24 to i32
  %36 = sub i32 %34, %35
  %37 = load ptr, ptr %0, align 4
  %38 = icmp eq ptr %37, null
  br i1 %38, label %45, label %39

39:
  %40 = call i32 @__put_bytes(ptr noundef nonnull %37, ptr noundef nonnull %24, i32 noundef %36) #9
  %41 = icmp ne i32 %40, %36
  %42 = load i8, ptr %10, align 4
  %43 = zext i1 %41 to i8
  %44 = or i8 %42, %43
  store i8 %44, ptr %10, align 4
  br label %55

45:
  %46 = load i32, ptr %11, align 4
  %47 = load i32, ptr %12, align 4
  %48 = icmp ult i32 %46, %47
  br i1 %48, label %49, label %55

49:
  %50 = load ptr, ptr %13, align 4
  %51 = getelementptr inbounds nuw i8, ptr %50, i32 %46
  %52 = sub nuw i32 %47, %46
  %53 = call i32 @llvm.umin.i32(i32 %36, i32 %52)
  %54 = call ptr @memcpy(ptr noundef %51, ptr noundef nonnull %24, i32 noundef %53) #9
  br label %55

55:
  %56 = load i32, ptr %11, align 4
  %57 = add i32 %56, %36
  store i32 %57, ptr %11, align 4
  %58 = load i8, ptr %27, align 1
  br label %59

59:
  %60 = phi i8 [ %58, %55 ], [ %26, %31 ]
  %61 = icmp eq i8 %60, 0
  br i1 %61, label %315, label %62

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %6, ptr noundef nonnull align 4 dereferenceable(16) @__const.read_field.field, i32 16, i1 false)
  br label %63

63:
  %64 = phi ptr [ %83, %86 ], [ %27, %62 ]
  %65 = phi i8 [ 1, %86 ], [ 0, %62 ]
  %66 = phi i8 [ %71, %86 ], [ 0, %62 ]
  %67 = phi i8 [ %76, %86 ], [ 0, %62 ]
  %68 = phi i8 [ %80, %86 ], [ 0, %62 ]
  br label %69

69:
  %70 = phi ptr [ %64, %63 ], [ %83, %87 ]
  %71 = phi i8 [ %66, %63 ], [ 1, %87 ]
  %72 = phi i8 [ %67, %63 ], [ %76, %87 ]
  %73 = phi i8 [ %68, %63 ], [ %80, %87 ]
  br label %74

74:
  %75 = phi ptr [ %70, %69 ], [ %83, %88 ]
  %76 = phi i8 [ %72, %69 ], [ %89, %88 ]
  %77 = phi i8 [ %73, %69 ], [ %80, %88 ]
  br label %78

78:
  %79 = phi ptr [ %75, %74 ], [ %83, %85 ]
  %80 = phi i8 [ %77, %74 ], [ 1, %85 ]
  br label %81

81:
  %82 = phi ptr [ %83, %81 ], [ %79, %78 ]
  %83 = getelementptr inbounds nuw i8, ptr %82, i32 1
  %84 = load i8, ptr %83, align 1
  switch i8 %84, label %90 [
    i8 45, label %85
    i8 48, label %86
    i8 35, label %87
    i8 43, label %88
    i8 32, label %88
    i8 39, label %81
    i8 42, label %107
  ]

85:
  br label %78

86:
  br label %63

87:
  br label %69

88:
  %89 = call i8 @llvm.umax.i8(i8 %84, i8 %76)
  br label %74

90:
  store i8 %76, ptr %14, align 1
  store i8 %71, ptr %15, align 2
  store i8 %65, ptr %16, align 1
  store i8 %80, ptr %6, align 4
  %91 = add i8 %84, -48
  %92 = icmp ult i8 %91, 10
  br i1 %92, label %93, label %114

93:
  %94 = phi i8 [ %102, %93 ], [ %84, %90 ]
  %95 = phi i32 [ %101, %93 ], [ 0, %90 ]
  %96 = phi ptr [ %98, %93 ], [ %83, %90 ]
  %97 = mul i32 %95, 10
  %98 = getelementptr inbounds nuw i8, ptr %96, i32 1
  %99 = zext nneg i8 %94 to i32
  %100 = add i32 %97, -48
  %101 = add i32 %100, %99
  %102 = load i8, ptr %98, align 1
  %103 = add i8 %102, -48
  %104 = icmp ult i8 %103, 10
  br i1 %104, label %93, label %105

105:
  %106 = and i32 %101, 2147483647
  br label %114

107:
  store i8 %76, ptr %14, align 1
  store i8 %71, ptr %15, align 2
  store i8 %65, ptr %16, align 1
  store i8 %80, ptr %6, align 4
  %108 = getelementptr inbounds nuw i8, ptr %82, i32 2
  %109 = getelementptr inbounds nuw i8, ptr %23, i32 4
  %110 = load i32, ptr %23, align 4
  store i32 %110, ptr %17, align 4
  %111 = icmp slt i32 %110, 0
  br i1 %111, label %112, label %118

112:
  store i8 1, ptr %6, align 4
  %113 = sub nsw i32 0, %110
  br label %114

114:
  %115 = phi i32 [ %113, %112 ], [ %106, %105 ], [ 0, %90 ]
  %116 = phi ptr [ %108, %112 ], [ %98, %105 ], [ %83, %90 ]
  %117 = phi ptr [ %109, %112 ], [ %23, %105 ], [ %23, %90 ]
  store i32 %115, ptr %17, align 4
  br label %118

118:
  %119 = phi ptr [ %108, %107 ], [ %116, %114 ]
  %120 = phi ptr [ %109, %107 ], [ %117, %114 ]
  %121 = load i8, ptr %119, align 1
  %122 = icmp eq i8 %121, 46
  br i1 %122, label %123, label %154

123:
  %124 = getelementptr inbounds nuw i8, ptr %119, i32 1
  %125 = load i8, ptr %124, align 1
  %126 = icmp eq i8 %125, 42
  br i1 %126, label %127, label %131

127:
  %128 = getelementptr inbounds nuw i8, ptr %119, i32 2
  %129 = getelementptr inbounds nuw i8, ptr %120, i32 4
  %130 = load i32, ptr %120, align 4
  br label %148

131:
  %132 = add i8 %125, -48
  %133 = icmp ult i8 %132, 10
  br i1 %133, label %134, label %148

134:
  %135 = phi i8 [ %143, %134 ], [ %125, %131 ]
  %136 = phi i32 [ %142, %134 ], [ 0, %131 ]
  %137 = phi ptr [ %139, %134 ], [ %124, %131 ]
  %138 = mul i32 %136, 10
  %139 = getelementptr inbounds nuw i8, ptr %137, i32 1
  %140 = zext nneg i8 %135 to i32
  %141 = add i32 %138, -48
  %142 = add i32 %141, %140
  %143 = load i8, ptr %139, align 1
  %144 = add i8 %143, -48
  %145 = icmp ult i8 %144, 10
  br i1 %145, label %134, label %146

146:
  %147 = and i32 %142, 2147483647
  br label %148

148:
  %149 = phi ptr [ %128, %127 ], [ %139, %146 ], [ %124, %131 ]
  %150 = phi ptr [ %129, %127 ], [ %120, %146 ], [ %120, %131 ]
  %151 = phi i32 [ %130, %127 ], [ %147, %146 ], [ 0, %131 ]
  store i32 %151, ptr %18, align 4
  %152 = load i8, ptr %149, align 1
  %153 = call i32 @llvm.smax.i32(i32 %151, i32 -1)
  br label %154

154:
  %155 = phi i32 [ -1, %118 ], [ %153, %148 ]
  %156 = phi i8 [ %121, %118 ], [ %152, %148 ]
  %157 = phi ptr [ %119, %118 ], [ %149, %148 ]
  %158 = phi ptr [ %120, %118 ], [ %150, %148 ]
  %159 = getelementptr inbounds nuw i8, ptr %157, i32 1
  %160 = icmp eq i8 %156, 104
  switch i8 %156, label %170 [
    i8 108, label %161
    i8 104, label %161
    i8 122, label %168
    i8 116, label %168
    i8 106, label %169
    i8 113, label %169
    i8 76, label %171
  ]

161:
  %162 = load i8, ptr %159, align 1
  %163 = icmp eq i8 %162, %156
  br i1 %163, label %164, label %167

164:
  %165 = getelementptr inbounds nuw i8, ptr %157, i32 2
  %166 = select i1 %160, i32 1, i32 8
  br label %171

167:
  switch i8 %156, label %170 [
    i8 104, label %175
    i8 108, label %168
    i8 106, label %169
  ]

168:
  br label %171

169:
  br label %171

170:
  br label %171

171:
  %172 = phi ptr [ %159, %154 ], [ %159, %169 ], [ %159, %168 ], [ %165, %164 ], [ %157, %170 ]
  %173 = phi i32 [ 16, %154 ], [ 8, %169 ], [ 4, %168 ], [ %166, %164 ], [ 4, %170 ]
  %174 = load i8, ptr %172, align 1
  br label %175

175:
  %176 = phi i8 [ %174, %171 ], [ %162, %167 ]
  %177 = phi ptr [ %172, %171 ], [ %159, %167 ]
  %178 = phi i32 [ %173, %171 ], [ 2, %167 ]
  %179 = getelementptr inbounds nuw i8, ptr %177, i32 1
  store i8 %176, ptr %19, align 4
  switch i8 %176, label %182 [
    i8 36, label %180
    i8 0, label %180
  ]

180:
  %181 = call ptr @__errno_location() #9
  store i32 22, ptr %181, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  br label %322

182:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  switch i8 %176, label %289 [
    i8 100, label %183
    i8 105, label %183
    i8 117, label %209
    i8 111, label %209
    i8 120, label %209
    i8 88, label %209
    i8 98, label %209
    i8 66, label %209
    i8 112, label %229
    i8 99, label %237
    i8 115, label %241
    i8 97, label %247
    i8 65, label %247
    i8 101, label %247
    i8 69, label %247
    i8 102, label %247
    i8 70, label %247
    i8 103, label %247
    i8 71, label %247
    i8 110, label %258
    i8 37, label %269
  ]

183:
  %184 = icmp samesign ugt i32 %178, 4
  br i1 %184, label %185, label %190

185:
  %186 = getelementptr inbounds nuw i8, ptr %158, i32 7
  %187 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %186, i32 -8)
  %188 = getelementptr inbounds nuw i8, ptr %187, i32 8
  %189 = load i64, ptr %187, align 8
  br label %194

190:
  %191 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %192 = load i32, ptr %158, align 4
  %193 = sext i32 %192 to i64
  br label %194

194:
  %195 = phi ptr [ %188, %185 ], [ %191, %190 ]
  %196 = phi i64 [ %189, %185 ], [ %193, %190 ]
  switch i32 %178, label %203 [
    i32 1, label %197
    i32 2, label %200
  ]

197:
  %198 = shl i64 %196, 56
  %199 = ashr exact i64 %198, 56
  br label %203

200:
  %201 = shl i64 %196, 48
  %202 = ashr exact i64 %201, 48
  br label %203

203:
  %204 = phi i64 [ %199, %197 ], [ %202, %200 ], [ %196, %194 ]
  %205 = icmp slt i64 %204, 0
  br i1 %205, label %206, label %208

206:
  %207 = sub i64 0, %204
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %207, i8 noundef zeroext 45) #10
  br label %311

208:
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %204, i8 noundef zeroext %76) #10
  br label %311

209:
  %210 = icmp samesign ugt i32 %178, 4
  br i1 %210, label %211, label %216

211:
  %212 = getelementptr inbounds nuw i8, ptr %158, i32 7
  %213 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %212, i32 -8)
  %214 = getelementptr inbounds nuw i8, ptr %213, i32 8
  %215 = load i64, ptr %213, align 8
  br label %220

216:
  %217 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %218 = load i32, ptr %158, align 4
  %219 = zext i32 %218 to i64
  br label %220

220:
  %221 = phi ptr [ %214, %211 ], [ %217, %216 ]
  %222 = phi i64 [ %215, %211 ], [ %219, %216 ]
  switch i32 %178, label %227 [
    i32 1, label %223
    i32 2, label %225
  ]

223:
  %224 = and i64 %222, 255
  br label %227

225:
  %226 = and i64 %222, 65535
  br label %227

227:
  %228 = phi i64 [ %224, %223 ], [ %226, %225 ], [ %222, %220 ]
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %228, i8 noundef zeroext 0) #10
  br label %311

229:
  %230 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %231 = load ptr, ptr %158, align 4
  store i8 120, ptr %19, align 4
  store i8 1, ptr %15, align 2
  %232 = icmp eq ptr %231, null
  br i1 %232, label %233, label %234

233:
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull @.str, i32 noundef 5) #10
  br label %311

234:
  %235 = ptrtoint ptr %231 to i32
  %236 = zext i32 %235 to i64
  call fastcc void @print_integer(ptr noundef nonnull %0, ptr noundef nonnull %6, i64 noundef %236, i8 noundef zeroext 0) #10
  br label %311

237:
  %238 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %239 = load i32, ptr %158, align 4
  %240 = trunc i32 %239 to i8
  store i8 %240, ptr %4, align 1
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull %4, i32 noundef 1) #10
  br label %311

241:
  %242 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %243 = load ptr, ptr %158, align 4
  %244 = icmp eq ptr %243, null
  %245 = select i1 %244, ptr @.str.1, ptr %243
  %246 = call i32 @strnlen(ptr noundef nonnull %245, i32 noundef %155) #9
  call fastcc void @print_text(ptr noundef nonnull %0, ptr noundef nonnull %6, ptr noundef nonnull %245, i32 noundef %246) #10
  br label %311

247:
  %248 = icmp eq i32 %178, 16
  br i1 %248, label %249, label %253

249:
  %250 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %251 = load ptr, ptr %158, align 4
  %252 = load fp128, ptr %251, align 16
  call void @__print_long_double(ptr noundef nonnull %0, ptr noundef nonnull %6, fp128 noundef %252) #9
  br label %311

253:
  %254 = getelementptr inbounds nuw i8, ptr %158, i32 7
  %255 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %254, i32 -8)
  %256 = getelementptr inbounds nuw i8, ptr %255, i32 8
  %257 = load double, ptr %255, align 8
  call void @__print_double(ptr noundef nonnull %0, ptr noundef nonnull %6, double noundef %257) #9
  br label %311

258:
  %259 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %260 = load ptr, ptr %158, align 4
  %261 = load i32, ptr %11, align 4
  switch i32 %178, label %267 [
    i32 1, label %262
    i32 2, label %264
    i32 4, label %266
  ]

262:
  %263 = trunc i32 %261 to i8
  store i8 %263, ptr %260, align 1
  br label %311

264:
  %265 = trunc i32 %261 to i16
  store i16 %265, ptr %260, align 2
  br label %311

266:
  store i32 %261, ptr %260, align 4
  br label %311

267:
  %268 = zext i32 %261 to i64
  store i64 %268, ptr %260, align 8
  br label %311

269:
  %270 = load ptr, ptr %0, align 4
  %271 = icmp eq ptr %270, null
  br i1 %271, label %278, label %272

272:
  %273 = call i32 @__put_bytes(ptr noundef nonnull %270, ptr noundef nonnull @.str.2, i32 noundef 1) #9
  %274 = icmp ne i32 %273, 1
  %275 = load i8, ptr %10, align 4
  %276 = zext i1 %274 to i8
  %277 = or i8 %275, %276
  store i8 %277, ptr %10, align 4
  br label %286

278:
  %279 = load i32, ptr %11, align 4
  %280 = load i32, ptr %12, align 4
  %281 = icmp ult i32 %279, %280
  br i1 %281, label %282, label %286

282:
  %283 = load ptr, ptr %13, align 4
  %284 = getelementptr inbounds nuw i8, ptr %283, i32 %279
  %285 = call ptr @memcpy(ptr noundef %284, ptr noundef nonnull @.str.2, i32 noundef 1) #9
  br label %286

286:
  %287 = load i32, ptr %11, align 4
  %288 = add i32 %287, 1
  store i32 %288, ptr %11, align 4
  br label %311

289:
  store i8 37, ptr %5, align 1
  store i8 %176, ptr %20, align 1
  %290 = load ptr, ptr %0, align 4
  %291 = icmp eq ptr %290, null
  br i1 %291, label %298, label %292

292:
  %293 = call i32 @__put_bytes(ptr noundef nonnull %290, ptr noundef nonnull %5, i32 noundef 2) #9
  %294 = icmp ne i32 %293, 2
  %295 = load i8, ptr %10, align 4
  %296 = zext i1 %294 to i8
  %297 = or i8 %295, %296
  store i8 %297, ptr %10, align 4
  br label %308

298:
  %299 = load i32, ptr %11, align 4
  %300 = load i32, ptr %12, align 4
  %301 = icmp ult i32 %299, %300
  br i1 %301, label %302, label %308

302:
  %303 = load ptr, ptr %13, align 4
  %304 = getelementptr inbounds nuw i8, ptr %303, i32 %299
  %305 = sub nuw i32 %300, %299
  %306 = call i32 @llvm.umin.i32(i32 %305, i32 2)
  %307 = call ptr @memcpy(ptr noundef %304, ptr noundef nonnull %5, i32 noundef %306) #9
  br label %308

308:
  %309 = load i32, ptr %11, align 4
  %310 = add i32 %309, 2
  store i32 %310, ptr %11, align 4
  br label %311

311:
  %312 = phi ptr [ %158, %308 ], [ %195, %206 ], [ %195, %208 ], [ %221, %227 ], [ %230, %233 ], [ %230, %234 ], [ %238, %237 ], [ %242, %241 ], [ %250, %249 ], [ %256, %253 ], [ %259, %267 ], [ %259, %262 ], [ %259, %264 ], [ %259, %266 ], [ %158, %286 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  %313 = load i8, ptr %179, align 1
  %314 = icmp eq i8 %313, 0
  br i1 %314, label %315, label %21

315:
  %316 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %317 = load i8, ptr %316, align 4
  %318 = trunc nuw i8 %317 to i1
  br i1 %318, label %322, label %319

319:
  %320 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %321 = load i32, ptr %320, align 4
  br label %322

322:
  %323 = phi i32 [ -1, %180 ], [ %321, %319 ], [ -1, %315 ]
  ret i32 %323
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare dso_local i32 @__finish_output(ptr noundef) local_unnamed_addr #1

define weak dso_local i32 @vsnprintf(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  store ptr null, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %8 = icmp eq i32 %1, 0
  %9 = tail call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %9, ptr %7, align 4
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 12
  store i32 0, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 16
  store i8 0, ptr %11, align 4
  %12 = getelementptr inbounds nuw i8, ptr %5, i32 17
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %12, i8 0, i64 3, i1 false)
  %13 = call fastcc i32 @print(ptr noundef %5, ptr noundef %2, ptr noundef %3) #10
  br i1 %8, label %19, label %14

14:
  %15 = load i32, ptr %10, align 4
  %16 = load i32, ptr %7, align 4
  %17 = call i32 @llvm.umin.i32(i32 %15, i32 %16)
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 %17
  store i8 0, ptr %18, align 1
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret i32 %13
}

define weak dso_local i32 @vprintf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 4
  %4 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = getelementptr inbounds nuw i8, ptr %3, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %5, i8 0, i64 16, i1 false)
  store ptr %4, ptr %3, align 4
  %6 = call fastcc i32 @print(ptr noundef %3, ptr noundef %0, ptr noundef %1) #10
  %7 = call i32 @__finish_output(ptr noundef %4) #9
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %8, i32 %6, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret i32 %9
}

define weak dso_local i32 @vsprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  store ptr null, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %0, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store i32 -2, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i32 0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i8 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 17
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %9, i8 0, i64 3, i1 false)
  %10 = call fastcc i32 @print(ptr noundef %4, ptr noundef %1, ptr noundef %2) #10
  %11 = load i32, ptr %7, align 4
  %12 = load i32, ptr %6, align 4
  %13 = call i32 @llvm.umin.i32(i32 %11, i32 %12)
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 %13
  store i8 0, ptr %14, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret i32 %10
}

define weak dso_local i32 @printf(ptr noundef %0, ...) local_unnamed_addr #0 {
  %2 = alloca %struct.sink, align 4
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4
  %5 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %6 = getelementptr inbounds nuw i8, ptr %2, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %6, i8 0, i64 16, i1 false)
  store ptr %5, ptr %2, align 4
  %7 = call fastcc i32 @print(ptr noundef %2, ptr noundef %0, ptr noundef %4) #10
  %8 = call i32 @__finish_output(ptr noundef %5) #9
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 %7, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  ret i32 %10
}

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.va_end.p0(ptr) #4

define weak dso_local i32 @fprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %6, i8 0, i64 16, i1 false)
  store ptr %0, ptr %3, align 4
  %7 = call fastcc i32 @print(ptr noundef %3, ptr noundef %1, ptr noundef %5) #10
  %8 = call i32 @__finish_output(ptr noundef %0) #9
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 %7, i32 -1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret i32 %10
}

define weak dso_local i32 @sprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  store ptr null, ptr %3, align 4
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store i32 -2, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 12
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 16
  store i8 0, ptr %9, align 4
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 17
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %10, i8 0, i64 3, i1 false)
  %11 = call fastcc i32 @print(ptr noundef %3, ptr noundef %1, ptr noundef %5) #10
  %12 = load i32, ptr %8, align 4
  %13 = load i32, ptr %7, align 4
  %14 = call i32 @llvm.umin.i32(i32 %12, i32 %13)
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 %14
  store i8 0, ptr %15, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret i32 %11
}

define weak dso_local i32 @snprintf(ptr noundef %0, i32 noundef %1, ptr noundef %2, ...) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  store ptr null, ptr %4, align 4
  %7 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %0, ptr %7, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %9 = icmp eq i32 %1, 0
  %10 = call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %10, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 12
  store i32 0, ptr %11, align 4
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 16
  store i8 0, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %4, i32 17
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %13, i8 0, i64 3, i1 false)
  %14 = call fastcc i32 @print(ptr noundef %4, ptr noundef %2, ptr noundef %6) #10
  br i1 %9, label %20, label %15

15:
  %16 = load i32, ptr %11, align 4
  %17 = load i32, ptr %8, align 4
  %18 = call i32 @llvm.umin.i32(i32 %16, i32 %17)
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 %18
  store i8 0, ptr %19, align 1
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret i32 %14
}

declare dso_local ptr @__errno_location() local_unnamed_addr #1

declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

declare ptr @llvm.ptrmask.p0.i32(ptr, i32) #6

define internal fastcc void @print_integer(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) %1, i64 noundef %2, i8 noundef zeroext %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca [3 x i8], align 1
  %8 = alloca [64 x i8], align 1
  %9 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %10 = load i8, ptr %9, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  store i8 %3, ptr %7, align 1
  br label %11

11:
  %12 = phi i32 [ 1, %4 ], [ %14, %11 ]
  %13 = getelementptr inbounds nuw i8, ptr %7, i32 %12
  store i8 0, ptr %13, align 1
  %14 = add nuw nsw i32 %12, 1
  %15 = icmp eq i32 %14, 3
  br i1 %15, label %16, label %11

16:
  %17 = or i8 %10, 32
  %18 = getelementptr inbounds nuw i8, ptr %7, i32 1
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
  %25 = getelementptr inbounds nuw i8, ptr %1, i32 2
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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %36 = getelementptr inbounds nuw i8, ptr %8, i32 64
  %37 = icmp eq i8 %10, 88
  %38 = select i1 %37, ptr @.str.3, ptr @.str.4
  %39 = and i1 %29, %28
  br i1 %39, label %40, label %44

40:
  %41 = shl nsw i32 -1, %24
  %42 = xor i32 %41, -1
  %43 = zext nneg i32 %24 to i64
  br label %47

44:
  %45 = icmp ugt i64 %2, 4294967295
  %46 = trunc nuw i64 %2 to i32
  br i1 %45, label %57, label %70

47:
  %48 = phi i64 [ %2, %40 ], [ %55, %47 ]
  %49 = phi ptr [ %36, %40 ], [ %54, %47 ]
  %50 = trunc i64 %48 to i32
  %51 = and i32 %50, %42
  %52 = getelementptr inbounds nuw i8, ptr %38, i32 %51
  %53 = load i8, ptr %52, align 1
  %54 = getelementptr inbounds i8, ptr %49, i32 -1
  store i8 %53, ptr %54, align 1
  %55 = lshr i64 %48, %43
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %74, label %47

57:
  %58 = phi i64 [ %61, %57 ], [ %2, %44 ]
  %59 = phi ptr [ %66, %57 ], [ %36, %44 ]
  %60 = freeze i64 %58
  %61 = udiv i64 %60, 10
  %62 = mul i64 %61, 10
  %63 = sub i64 %60, %62
  %64 = trunc nuw nsw i64 %63 to i8
  %65 = or disjoint i8 %64, 48
  %66 = getelementptr inbounds i8, ptr %59, i32 -1
  store i8 %65, ptr %66, align 1
  %67 = icmp ugt i64 %58, 42949672959
  br i1 %67, label %57, label %68

68:
  %69 = trunc i64 %61 to i32
  br label %70

70:
  %71 = phi ptr [ %36, %44 ], [ %66, %68 ]
  %72 = phi i32 [ %46, %44 ], [ %69, %68 ]
  %73 = icmp eq i32 %72, 0
  br i1 %73, label %74, label %180

74:
  %75 = phi ptr [ %71, %70 ], [ %54, %47 ], [ %189, %180 ]
  %76 = ptrtoint ptr %36 to i32
  %77 = ptrtoint ptr %75 to i32
  %78 = sub i32 %76, %77
  %79 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %80 = load i32, ptr %79, align 4
  %81 = icmp slt i32 %80, 0
  %82 = select i1 %81, i32 1, i32 %80
  %83 = sub nsw i32 %82, %78
  %84 = icmp eq i8 %17, 111
  %85 = and i1 %84, %27
  %86 = zext i1 %85 to i32
  %87 = call i32 @llvm.smax.i32(i32 %83, i32 %86)
  %88 = lshr i32 %80, 31
  %89 = getelementptr inbounds nuw i8, ptr %1, i32 1
  %90 = load i8, ptr %89, align 1
  %91 = trunc nuw nsw i32 %88 to i8
  %92 = and i8 %90, %91
  store i8 %92, ptr %89, align 1
  %93 = add nsw i32 %87, %78
  %94 = call i32 @__print_lead(ptr noundef nonnull %0, ptr noundef nonnull %1, ptr noundef nonnull %7, i32 noundef %93) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 48, ptr %6, align 1
  %95 = icmp eq i32 %87, 0
  br i1 %95, label %124, label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %98 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %99 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %100 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %101

101:
  %102 = phi i32 [ %87, %96 ], [ %122, %119 ]
  %103 = load ptr, ptr %0, align 4
  %104 = icmp eq ptr %103, null
  br i1 %104, label %111, label %105

105:
  %106 = call i32 @__put_bytes(ptr noundef nonnull %103, ptr noundef nonnull %6, i32 noundef 1) #9
  %107 = icmp ne i32 %106, 1
  %108 = load i8, ptr %97, align 4
  %109 = zext i1 %107 to i8
  %110 = or i8 %108, %109
  store i8 %110, ptr %97, align 4
  br label %119

111:
  %112 = load i32, ptr %98, align 4
  %113 = load i32, ptr %99, align 4
  %114 = icmp ult i32 %112, %113
  br i1 %114, label %115, label %119

115:
  %116 = load ptr, ptr %100, align 4
  %117 = getelementptr inbounds nuw i8, ptr %116, i32 %112
  %118 = call ptr @memcpy(ptr noundef %117, ptr noundef nonnull %6, i32 noundef 1) #9
  br label %119

119:
  %120 = load i32, ptr %98, align 4
  %121 = add i32 %120, 1
  store i32 %121, ptr %98, align 4
  %122 = add nsw i32 %102, -1
  %123 = icmp sgt i32 %102, 1
  br i1 %123, label %101, label %124

124:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %125 = load ptr, ptr %0, align 4
  %126 = icmp eq ptr %125, null
  br i1 %126, label %134, label %127

127:
  %128 = call i32 @__put_bytes(ptr noundef nonnull %125, ptr noundef %75, i32 noundef %78) #9
  %129 = icmp ne i32 %128, %78
  %130 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %131 = load i8, ptr %130, align 4
  %132 = zext i1 %129 to i8
  %133 = or i8 %131, %132
  store i8 %133, ptr %130, align 4
  br label %147

134:
  %135 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %136 = load i32, ptr %135, align 4
  %137 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %138 = load i32, ptr %137, align 4
  %139 = icmp ult i32 %136, %138
  br i1 %139, label %140, label %147

140:
  %141 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %142 = load ptr, ptr %141, align 4
  %143 = getelementptr inbounds nuw i8, ptr %142, i32 %136
  %144 = sub nuw i32 %138, %136
  %145 = call i32 @llvm.umin.i32(i32 %78, i32 %144)
  %146 = call ptr @memcpy(ptr noundef %143, ptr noundef %75, i32 noundef %145) #9
  br label %147

147:
  %148 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %149 = load i32, ptr %148, align 4
  %150 = add i32 %149, %78
  store i32 %150, ptr %148, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 32, ptr %5, align 1
  %151 = icmp sgt i32 %94, 0
  br i1 %151, label %152, label %179

152:
  %153 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %154 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %155 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %156

156:
  %157 = phi i32 [ %150, %152 ], [ %176, %174 ]
  %158 = phi i32 [ %94, %152 ], [ %177, %174 ]
  %159 = load ptr, ptr %0, align 4
  %160 = icmp eq ptr %159, null
  br i1 %160, label %167, label %161

161:
  %162 = call i32 @__put_bytes(ptr noundef nonnull %159, ptr noundef nonnull %5, i32 noundef 1) #9
  %163 = icmp ne i32 %162, 1
  %164 = load i8, ptr %153, align 4
  %165 = zext i1 %163 to i8
  %166 = or i8 %164, %165
  store i8 %166, ptr %153, align 4
  br label %174

167:
  %168 = load i32, ptr %154, align 4
  %169 = icmp ult i32 %157, %168
  br i1 %169, label %170, label %174

170:
  %171 = load ptr, ptr %155, align 4
  %172 = getelementptr inbounds nuw i8, ptr %171, i32 %157
  %173 = call ptr @memcpy(ptr noundef %172, ptr noundef nonnull %5, i32 noundef 1) #9
  br label %174

174:
  %175 = load i32, ptr %148, align 4
  %176 = add i32 %175, 1
  store i32 %176, ptr %148, align 4
  %177 = add nsw i32 %158, -1
  %178 = icmp sgt i32 %158, 1
  br i1 %178, label %156, label %179

179:
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret void

180:
  %181 = phi ptr [ %189, %180 ], [ %71, %70 ]
  %182 = phi i32 [ %184, %180 ], [ %72, %70 ]
  %183 = freeze i32 %182
  %184 = udiv i32 %183, 10
  %185 = mul i32 %184, 10
  %186 = sub i32 %183, %185
  %187 = trunc nuw nsw i32 %186 to i8
  %188 = or disjoint i8 %187, 48
  %189 = getelementptr inbounds i8, ptr %181, i32 -1
  store i8 %188, ptr %189, align 1
  %190 = icmp ult i32 %182, 10
  br i1 %190, label %74, label %180
}

define internal fastcc void @print_text(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) initializes((1, 2)) %1, ptr noundef %2, i32 noundef %3) unnamed_addr #0 {
  %5 = alloca i8, align 1
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 1
  store i8 0, ptr %6, align 1
  %7 = tail call i32 @__print_lead(ptr noundef nonnull %0, ptr noundef nonnull %1, ptr noundef nonnull @.str.5, i32 noundef %3) #10
  %8 = load ptr, ptr %0, align 4
  %9 = icmp eq ptr %8, null
  br i1 %9, label %17, label %10

10:
  %11 = tail call i32 @__put_bytes(ptr noundef nonnull %8, ptr noundef %2, i32 noundef %3) #9
  %12 = icmp ne i32 %11, %3
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %14 = load i8, ptr %13, align 4
  %15 = zext i1 %12 to i8
  %16 = or i8 %14, %15
  store i8 %16, ptr %13, align 4
  br label %30

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %21 = load i32, ptr %20, align 4
  %22 = icmp ult i32 %19, %21
  br i1 %22, label %23, label %30

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %25 = load ptr, ptr %24, align 4
  %26 = getelementptr inbounds nuw i8, ptr %25, i32 %19
  %27 = sub nuw i32 %21, %19
  %28 = tail call i32 @llvm.umin.i32(i32 %3, i32 %27)
  %29 = tail call ptr @memcpy(ptr noundef %26, ptr noundef %2, i32 noundef %28) #9
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %32 = load i32, ptr %31, align 4
  %33 = add i32 %32, %3
  store i32 %33, ptr %31, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i8 32, ptr %5, align 1
  %34 = icmp sgt i32 %7, 0
  br i1 %34, label %35, label %62

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %37 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i32 4
  br label %39

39:
  %40 = phi i32 [ %33, %35 ], [ %59, %57 ]
  %41 = phi i32 [ %7, %35 ], [ %60, %57 ]
  %42 = load ptr, ptr %0, align 4
  %43 = icmp eq ptr %42, null
  br i1 %43, label %50, label %44

44:
  %45 = call i32 @__put_bytes(ptr noundef nonnull %42, ptr noundef nonnull %5, i32 noundef 1) #9
  %46 = icmp ne i32 %45, 1
  %47 = load i8, ptr %36, align 4
  %48 = zext i1 %46 to i8
  %49 = or i8 %47, %48
  store i8 %49, ptr %36, align 4
  br label %57

50:
  %51 = load i32, ptr %37, align 4
  %52 = icmp ult i32 %40, %51
  br i1 %52, label %53, label %57

53:
  %54 = load ptr, ptr %38, align 4
  %55 = getelementptr inbounds nuw i8, ptr %54, i32 %40
  %56 = call ptr @memcpy(ptr noundef %55, ptr noundef nonnull %5, i32 noundef 1) #9
  br label %57

57:
  %58 = load i32, ptr %31, align 4
  %59 = add i32 %58, 1
  store i32 %59, ptr %31, align 4
  %60 = add nsw i32 %41, -1
  %61 = icmp sgt i32 %41, 1
  br i1 %61, label %39, label %62

62:
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret void
}

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #1

declare dso_local void @__print_long_double(ptr noundef, ptr noundef, fp128 noundef) local_unnamed_addr #1

declare dso_local void @__print_double(ptr noundef, ptr noundef, double noundef) local_unnamed_addr #1

declare i32 @llvm.usub.sat.i32(i32, i32) #7

declare i32 @llvm.umin.i32(i32, i32) #7

declare i8 @llvm.umax.i8(i8, i8) #7

declare i32 @llvm.smax.i32(i32, i32) #7

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #9 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #10 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #11 = { nounwind }

