package sudoku.wording;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/**
 * Finds the keys that the program can ask for, by following each string back from where it is looked up: through variables,
 * parameters, results, branches and {@code +}. So it needs no list of the classes that build keys. {@code "action." + id} gives
 * a key for each id that a constructor is passed, and {@code Ids.of(theme)} one for each constant.
 */
final class KeyTracer {
    /** Stands in a key for a part that cannot be followed, such as a number or a lambda's parameter. */
    static final String UNKNOWN = "*";

    private static final String MESSAGE = Message.class.getName();

    private final Sources sources;
    private final Set<Element> following = new HashSet<>();

    /** @param terms how many it is given, if a call lists them */
    record Key(String text, OptionalInt terms, String place) {
        boolean isKnown() {
            return !text.contains(UNKNOWN);
        }

        @Override
        public String toString() {
            return text + " (" + place + ")";
        }
    }

    KeyTracer(Sources sources) {
        this.sources = sources;
    }

    /** What reaches a {@link Message} or {@link Wording}'s templates. */
    List<Key> asked() {
        return sources.holders().stream()
                .filter(holder -> is(holder, MESSAGE, "key")
                        || (holder.getKind() == ElementKind.PARAMETER
                                && is(holder.getEnclosingElement(), Wording.class.getName(), "template")))
                .flatMap(holder -> sources.origins(holder).stream())
                .flatMap(origin -> trace(origin).stream())
                .distinct()
                .toList();
    }

    /** Every string that is put together. One that passes through a lambda or a collection is a key only here. */
    List<Key> built() {
        return sources.sums().stream().flatMap(sum -> trace(sum).stream()).toList();
    }

    /** The values of a string, or the keys of a message. */
    private List<Key> trace(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof LiteralTree literal) {
            return List.of(key(String.valueOf(literal.getValue()), path));
        } else if (tree instanceof ParenthesizedTree inner) {
            return trace(new TreePath(path, inner.getExpression()));
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return either(path, Stream.of(choice.getTrueExpression(), choice.getFalseExpression()));
        } else if (tree instanceof SwitchExpressionTree choice) {
            return either(path, choice.getCases().stream().map(each -> each.getBody() == null ? each : each.getBody()));
        } else if (!(sources.type(path) instanceof DeclaredType type)
                || !Set.of(String.class.getName(), MESSAGE).contains(type.toString())) {
            return List.of(key(UNKNOWN, path));
        } else if (tree instanceof BinaryTree sum) {
            return joined(
                    trace(new TreePath(path, sum.getLeftOperand())), trace(new TreePath(path, sum.getRightOperand())));
        } else if (tree instanceof NewClassTree made && !made.getArguments().isEmpty()) {
            return trace(new TreePath(path, made.getArguments().get(0)));
        }
        return tree instanceof MethodInvocationTree call ? called(path, call) : held(path);
    }

    private List<Key> called(TreePath path, MethodInvocationTree call) {
        Element method = sources.element(path);
        if (is(method, Ids.class.getName(), "of")) {
            return ids(new TreePath(path, call.getArguments().get(0)));
        } else if (is(method, MESSAGE, "of")) {
            return passed(new TreePath(path, call.getArguments().get(0)));
        } else if (is(method, MESSAGE, "key") && call.getMethodSelect() instanceof MemberSelectTree select) {
            return trace(new TreePath(path, select.getExpression()));
        }
        return held(path);
    }

    private List<Key> held(TreePath path) {
        Element element = sources.element(path);
        if (element == null || sources.origins(element).isEmpty() || isKeptMessage(element, path)) {
            return List.of(key(UNKNOWN, path));
        }
        return follow(element, this::passed);
    }

    private List<Key> follow(Element element, Function<TreePath, List<Key>> values) {
        if (!following.add(element)) {
            return List.of();
        }
        List<Key> keys = sources.origins(element).stream()
                .flatMap(origin -> values.apply(origin).stream())
                .distinct()
                .toList();
        following.remove(element);
        return keys;
    }

    /** A field has held the messages of all its class's objects, and nothing says which one this is. */
    private boolean isKeptMessage(Element element, TreePath path) {
        return Sources.holder(element).getKind() == ElementKind.FIELD
                && sources.type(path).toString().equals(MESSAGE);
    }

    /** As {@link #trace}, but an argument of {@code (String, Term...)} learns how many terms follow it. */
    private List<Key> passed(TreePath argument) {
        TreePath parent = argument.getParentPath();
        if (parent.getLeaf() instanceof MethodInvocationTree call && takesTerms(sources.element(parent))) {
            List<? extends ExpressionTree> all = call.getArguments();
            if (sources.type(new TreePath(parent, all.get(all.size() - 1))).getKind() != TypeKind.ARRAY) {
                return trace(argument).stream()
                        .map(key -> new Key(key.text, OptionalInt.of(all.size() - 1), key.place))
                        .toList();
            }
        }
        return trace(argument);
    }

    /** A parameter has the constants that it is passed. Anything else may be any of its type. */
    private List<Key> ids(TreePath constant) {
        Element named = sources.element(constant);
        if (named != null && named.getKind() == ElementKind.ENUM_CONSTANT) {
            return List.of(key(id(named), constant));
        } else if (named != null
                && named.getKind() == ElementKind.PARAMETER
                && !sources.origins(named).isEmpty()) {
            return follow(named, this::ids);
        }
        List<Key> ids = sources.type(constant) instanceof DeclaredType type
                ? type.asElement().getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(member -> key(id(member), constant))
                        .toList()
                : List.of();
        return ids.isEmpty() ? List.of(key(UNKNOWN, constant)) : ids;
    }

    private List<Key> either(TreePath path, Stream<? extends Tree> branches) {
        return branches.flatMap(branch -> trace(new TreePath(path, branch)).stream())
                .toList();
    }

    private Key key(String text, TreePath path) {
        return new Key(text, OptionalInt.empty(), sources.place(path));
    }

    /** Sentences and paths are dropped, or their products would grow without end. */
    private static List<Key> joined(List<Key> starts, List<Key> ends) {
        return starts.stream()
                .flatMap(start -> ends.stream()
                        .map(end -> new Key(
                                start.text + end.text, start.terms.isPresent() ? start.terms : end.terms, start.place)))
                .filter(key -> key.text.matches("[\\w.*-]*"))
                .distinct()
                .toList();
    }

    private static boolean takesTerms(Element element) {
        return element instanceof ExecutableElement method
                && method.isVarArgs()
                && method.getParameters().size() == 2
                && method.getParameters().get(1).asType().toString().startsWith(Term.class.getName());
    }

    private static String id(Element constant) {
        return constant.getSimpleName().toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static boolean is(Element member, String owner, String name) {
        return member.getSimpleName().contentEquals(name)
                && member.getEnclosingElement().toString().equals(owner);
    }
}
