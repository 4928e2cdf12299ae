package web

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/loopback"
)

// pagePolicy lets a page load nothing but this server's own files. Trusted
// types make it an error for a script to turn any string into markup.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard decides who may ask.
type guard struct {
	token string
	// reportKey opens the report alone. A link cannot carry a header, and the
	// token itself should not end up in a browser's history.
	reportKey string
	// public lists the paths that need no token. They tell nothing of the game.
	public  []string
	origins *http.CrossOriginProtection
}

func newGuard(token string, public []string) *guard {
	return &guard{token: token, reportKey: rand.Text(), public: public, origins: http.NewCrossOriginProtection()}
}

func (g *guard) needsToken() bool { return g.token != "" }

// reportURL returns a link that opens the report.
func (g *guard) reportURL() string {
	if g.needsToken() {
		return reportPath + "?key=" + g.reportKey
	}
	return reportPath
}

func (g *guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		switch {
		case !g.needsToken() && !loopback.Is((&url.URL{Host: r.Host}).Hostname()):
			// A site can point its own name at 127.0.0.1, and so become the same origin.
			writeProblem(w, http.StatusForbidden,
				"without a token, the Host header must be localhost or a loopback address")
		case g.isForeign(r):
			writeProblem(w, http.StatusForbidden, "requests from other web origins are refused")
		case !g.isAuthorised(r):
			header.Set("WWW-Authenticate", "Bearer")
			writeProblem(w, http.StatusUnauthorized,
				"send this server's token in the header Authorization: Bearer TOKEN")
		default:
			// curl -d calls its body a form. Insisting on JSON would only serve to keep
			// other sites' forms out, and isForeign has done that.
			r.Header.Set("Content-Type", "application/json")
			next.ServeHTTP(w, r)
		}
	})
}

// isForeign reports whether another site's page made the request. Following a
// link, as to a shared lineup, sends no Origin and does not count.
func (g *guard) isForeign(r *http.Request) bool {
	if r.Header.Get("Origin") != "" { // The standard check would let any GET pass.
		r = &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}
	}
	return g.origins.Check(r) != nil
}

func (g *guard) isAuthorised(r *http.Request) bool {
	if !g.needsToken() || slices.Contains(g.public, r.URL.Path) {
		return true
	}
	if r.URL.Path == reportPath && sameSecret(r.URL.Query().Get("key"), g.reportKey) {
		return true
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && sameSecret(token, g.token)
}

// sameSecret compares hashes, since ConstantTimeCompare gives away a length.
func sameSecret(given, secret string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1
}
