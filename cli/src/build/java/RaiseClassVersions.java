import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/// A build step. The AOT cache skips Java 5 classes, such as picocli's, so this rewrites those in a
/// jar as Java 8 classes, with the stack maps that they then need.
final class RaiseClassVersions {
    private static final ClassTransform RAISE =
            ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
                    .andThen(
                            (builder, element) ->
                                    builder.with(
                                            element instanceof ClassFileVersion
                                                    ? ClassFileVersion.of(
                                                            ClassFile.JAVA_8_VERSION, 0)
                                                    : element));

    private RaiseClassVersions() {}

    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                FileSystem files = FileSystems.newFileSystem(jar);
                Stream<Path> paths = Files.walk(files.getPath("/"))) {
            var hierarchy = ClassHierarchyResolver.ofResourceParsing(loader).cached();
            ClassFile format =
                    ClassFile.of(
                            ClassFile.ClassHierarchyResolverOption.of(hierarchy),
                            ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
            for (Path path : paths.filter(p -> p.toString().endsWith(".class")).toList()) {
                ClassModel model = format.parse(path);
                if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
                    Files.write(path, format.transformClass(model, RAISE));
                }
            }
        }
    }
}
