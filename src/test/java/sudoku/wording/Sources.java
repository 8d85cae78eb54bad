package sudoku.wording;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The program as the compiler sees it, with the expressions that each variable, parameter and method gets its value from. */
final class Sources {
    private final Trees trees;
    private final Map<Element, List<TreePath>> origins = new HashMap<>();
    private final List<TreePath> sums = new ArrayList<>();
    private final Set<String> literals = new HashSet<>();

    private Sources(Trees trees) {
        this.trees = trees;
    }

    static Sources read(Path folder) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> files = Files.walk(folder)) {
            Iterable<? extends JavaFileObject> classes = manager.getJavaFileObjectsFromPaths(
                    files.filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
                            .toList());
            JavacTask task = (JavacTask) compiler.getTask(null, manager, faults, List.of("-proc:none"), null, classes);
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            assertThat(faults.getDiagnostics()).noneMatch(fault -> fault.getKind() == Diagnostic.Kind.ERROR);
            Sources sources = new Sources(Trees.instance(task));
            units.forEach(unit -> sources.new Indexer().scan(new TreePath(unit), null));
            return sources;
        }
    }

    /** What is assigned to a variable, passed for a parameter, or returned by a method. */
    List<TreePath> origins(Element element) {
        return origins.getOrDefault(holder(element), List.of());
    }

    Set<Element> holders() {
        return origins.keySet();
    }

    /** Each whole expression of {@code +}. */
    List<TreePath> sums() {
        return sums;
    }

    Set<String> literals() {
        return literals;
    }

    Element element(TreePath path) {
        return trees.getElement(path);
    }

    TypeMirror type(TreePath path) {
        return trees.getTypeMirror(path);
    }

    String place(TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        long start = trees.getSourcePositions().getStartPosition(unit, path.getLeaf());
        return Path.of(unit.getSourceFile().getName()).getFileName() + ":"
                + unit.getLineMap().getLineNumber(start);
    }

    /** A record's field stands for its accessor and its constructor's parameter too, since no source connects them. */
    static Element holder(Element element) {
        Element member = element.getKind() == ElementKind.PARAMETER ? element.getEnclosingElement() : element;
        boolean component = element.getKind() == ElementKind.PARAMETER
                ? member.getKind() == ElementKind.CONSTRUCTOR
                : element instanceof ExecutableElement method
                        && method.getParameters().isEmpty();
        if (!component || member.getEnclosingElement().getKind() != ElementKind.RECORD) {
            return element;
        }
        return ElementFilter.fieldsIn(member.getEnclosingElement().getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().equals(element.getSimpleName()))
                .map(Element.class::cast)
                .findFirst()
                .orElse(element);
    }

    private final class Indexer extends TreePathScanner<Void, Void> {
        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree != null) {
                index(new TreePath(getCurrentPath(), tree));
            }
            return super.scan(tree, unused);
        }

        private void index(TreePath path) {
            Tree tree = path.getLeaf();
            if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                literals.add(text);
            } else if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
                add(element(path), new TreePath(path, variable.getInitializer()));
            } else if (tree instanceof AssignmentTree assignment) {
                add(
                        element(new TreePath(path, assignment.getVariable())),
                        new TreePath(path, assignment.getExpression()));
            } else if (tree instanceof MethodInvocationTree call) {
                pass(path, call.getArguments());
            } else if (tree instanceof NewClassTree call) {
                pass(path, call.getArguments());
            } else if (tree.getKind() == Tree.Kind.PLUS
                    && path.getParentPath().getLeaf().getKind() != Tree.Kind.PLUS) {
                sums.add(path);
            } else if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
                giveBack(new TreePath(path, exit.getExpression()));
            }
        }

        private void pass(TreePath call, List<? extends ExpressionTree> arguments) {
            if (element(call) instanceof ExecutableElement method) {
                List<? extends VariableElement> parameters = method.getParameters();
                for (int index = 0; index < Math.min(parameters.size(), arguments.size()); index++) {
                    add(parameters.get(index), new TreePath(call, arguments.get(index)));
                }
            }
        }

        private void giveBack(TreePath result) {
            TreePath owner = result;
            while (!(owner.getLeaf() instanceof MethodTree || owner.getLeaf() instanceof LambdaExpressionTree)) {
                owner = owner.getParentPath();
            }
            if (owner.getLeaf() instanceof MethodTree) {
                add(element(owner), result);
            }
        }

        /** An element of an array has no name. */
        private void add(Element target, TreePath value) {
            if (target != null) {
                origins.computeIfAbsent(holder(target), first -> new ArrayList<>())
                        .add(value);
            }
        }
    }
}
