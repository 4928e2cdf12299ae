package compile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Limits on an expression, which keep it cheap to read and to evaluate.
const (
	maxExpressionLength = 400
	maxTerms            = 16
	maxFactors          = 4
)

// token splits an expression into variables, numbers, names and operators.
var token = regexp.MustCompile(gamefile.Variable.String() + `|[0-9.]+(?:[eE][-+]?[0-9]+)?|\pL[\pL\pN_.]*|[<>=!]=|\S`)

// polynomial is an expression multiplied out, with like terms joined.
// Variables are numbers by then, so a fight only adds up a few products.
type polynomial []term

type term struct {
	coefficient float64
	factors     []mechanics.Factor
}

func constant(x float64) polynomial { return polynomial{{coefficient: x}} }

func (p polynomial) plus(q polynomial) polynomial {
	sum := slices.Clone(p)
	for _, t := range q {
		if i := slices.IndexFunc(sum, func(u term) bool { return slices.Equal(u.factors, t.factors) }); i >= 0 {
			sum[i].coefficient += t.coefficient
		} else {
			sum = append(sum, t)
		}
	}
	return sum
}

func (p polynomial) times(q polynomial) polynomial {
	var product polynomial
	for _, a := range p {
		for _, b := range q {
			// The conversion forbids fusing with the addition, which would round differently.
			factors := slices.Concat(a.factors, b.factors)
			product = product.plus(polynomial{{float64(a.coefficient * b.coefficient), factors}})
		}
	}
	return product
}

// parser reads this grammar:
//
//	comparison = sum ("<" | "<=" | "=" | "!=" | ">=" | ">") sum
//	sum        = product {("+" | "-") product}
//	product    = operand {("*" | "/") operand}
//	operand    = ("+" | "-") operand | (number | $variable | name | call | "(" sum ")") ["%"]
//	call       = name "(" sum {"," sum} ")"
//
// After the first error it sees no more tokens, so every loop ends.
type parser struct {
	tokens   []string
	variable func(name string) (float64, error)
	reading  func(name string) (mechanics.Factor, error)
	// call stores a function of two polynomials, and returns the factor that stands for it.
	call func(fn mechanics.Function, a, b polynomial) mechanics.Factor
	err  error
}

func (p *parser) parse(text string, start func(*parser) polynomial) (polynomial, error) {
	if len(text) > maxExpressionLength {
		return nil, fmt.Errorf("longer than the limit of %d characters", maxExpressionLength)
	}
	p.tokens = token.FindAllString(text, -1)
	result := start(p)
	if len(p.tokens) > 0 {
		p.fail(fmt.Errorf("unexpected %q", p.tokens[0]))
	}
	if p.err != nil {
		return nil, p.err
	}
	return result, nil
}

func (p *parser) fail(err error) {
	if p.err == nil && err != nil {
		p.err, p.tokens = err, nil
	}
}

// take consumes the next token if it is one of options, or any token if there
// are none. It returns the token, or "".
func (p *parser) take(options ...string) string {
	if len(p.tokens) == 0 || options != nil && !slices.Contains(options, p.tokens[0]) {
		return ""
	}
	next := p.tokens[0]
	p.tokens = p.tokens[1:]
	return next
}

// comparison returns left minus right, and notes in c the signs that satisfy it.
func (p *parser) comparison(c *mechanics.Condition) polynomial {
	left := p.sum()
	operator := p.take("<", "<=", "=", "==", "!=", ">=", ">")
	if operator == "" {
		p.fail(errors.New("a condition compares two values with <, <=, =, !=, >= or >"))
	}
	c.Below = strings.ContainsAny(operator, "<!")
	c.Above = strings.ContainsAny(operator, ">!")
	c.Equal = strings.Contains(operator, "=") && operator != "!="
	return left.plus(p.sum().times(constant(-1)))
}

func (p *parser) sum() polynomial {
	result := p.product()
	for len(p.tokens) > 0 && (p.tokens[0] == "+" || p.tokens[0] == "-") {
		result = p.bounded(result.plus(p.product())) // The operand takes the sign.
	}
	return result
}

func (p *parser) product() polynomial {
	result := p.operand()
	for operator := p.take("*", "/"); operator != ""; operator = p.take("*", "/") {
		right := p.operand()
		if operator == "/" {
			result = p.divide(result, right)
		} else {
			result = p.multiply(result, right)
		}
	}
	return result
}

func (p *parser) bounded(result polynomial) polynomial {
	if len(result) > maxTerms || slices.ContainsFunc(result, func(t term) bool { return len(t.factors) > maxFactors }) {
		p.fail(fmt.Errorf("multiplied out, it passes the limit of %d terms of %d values each", maxTerms, maxFactors))
		return nil
	}
	return result
}

func (p *parser) operand() polynomial {
	switch p.take("+", "-") {
	case "+":
		return p.operand()
	case "-":
		return p.operand().times(constant(-1))
	}
	result := p.atom()
	if p.take("%") != "" {
		return result.times(constant(0.01))
	}
	return result
}

func (p *parser) atom() polynomial {
	switch next := p.take(); {
	case next == "":
		p.fail(errors.New("it ends where a value should follow"))
		return nil
	case next == "(":
		inner := p.sum()
		if p.take(")") == "" {
			p.fail(errors.New("a bracket is not closed"))
		}
		return inner
	case next[0] == '$':
		value, err := p.variable(gamefile.VariableName(next))
		p.fail(err)
		return constant(value)
	case unicode.IsLetter([]rune(next)[0]):
		if p.take("(") != "" {
			return p.function(next)
		}
		factor, err := p.reading(next)
		p.fail(err)
		return polynomial{{1, []mechanics.Factor{factor}}}
	default:
		value, err := strconv.ParseFloat(next, 64)
		if err != nil {
			p.fail(fmt.Errorf("expected a number, a $variable or a value, but found %q", next))
		}
		return constant(value)
	}
}
