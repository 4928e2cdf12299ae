package mechanics

// Function is what a Call computes from its two amounts.
type Function uint8

// The functions. The last two have no name: they are a division, and a bracket that is not multiplied out.
const (
	Min Function = iota
	Max
	Uniform // A fight draws it; Apply gives its middle.
	Abs
	Floor
	Quotient
	Bracket
)

// FunctionNames spells the functions that files can name.
var FunctionNames = []string{"min", "max", "random", "abs", "floor"}

// Call is a part of an expression that is no sum of products.
type Call struct {
	Function Function
	A, B     Amount
}

// Apply computes the function of numbers within MaxValue. A quotient by zero is zero.
func (fn Function) Apply(a, b Fixed) Fixed {
	switch fn {
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	case Uniform:
		return (a + b) / 2
	case Abs:
		return max(a, -a)
	case Floor:
		return a - (a%One+One)%One
	case Quotient:
		if b == 0 {
			return 0
		}
		return min(max(a*One/b, -MaxValue), MaxValue)
	}
	return a
}

// Curve is a defence formula that a game writes out: the share of damage that gets through.
type Curve struct {
	Amount      Amount
	Calls       []Call
	ReadsDamage bool
}

// Share returns the share of damage that gets past defense.
func (c *Curve) Share(defense, damage Fixed) Fixed {
	return min(max(c.value(&c.Amount, defense, damage), 0), MaxRatio)
}

func (c *Curve) value(a *Amount, defense, damage Fixed) Fixed {
	sum := a.Constant
	for _, term := range a.Terms {
		product := term.Coefficient
		for _, factor := range term.Factors {
			value := damage
			switch factor.Reading {
			case ReadDefense:
				value = defense
			case ReadCall:
				call := &c.Calls[factor.Index]
				value = call.Function.Apply(c.value(&call.A, defense, damage), c.value(&call.B, defense, damage))
			}
			product = Mul(product, value)
		}
		sum += product
	}
	return min(max(sum, -MaxValue), MaxValue)
}
