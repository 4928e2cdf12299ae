package web

import (
	"embed"
	"net/http"
	"path"

	"github.com/lineuplab/muster/internal/study/findings"
)

const (
	reportPath = "/report"
	// reportPolicy suits a page that has its styles and charts inside it, and no script.
	reportPolicy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; " +
		"form-action 'none'; frame-ancestors 'none'"
)

//go:embed workbench
var workbench embed.FS

// contentTypes spares asking the system, whose table on Windows may call a
// script plain text. A browser would then refuse to run it.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// addWorkbench gives each of the workbench's files a route, and returns their paths.
func addWorkbench(mux *http.ServeMux) (paths []string, err error) {
	files, err := workbench.ReadDir("workbench")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		name := "workbench/" + file.Name()
		content, err := workbench.ReadFile(name)
		if err != nil {
			return nil, err
		}
		at, pattern := "/"+name, "/"+name
		if file.Name() == "index.html" {
			at, pattern = "/", "/{$}"
		}
		mux.Handle("GET "+pattern, fixed(contentTypes[path.Ext(name)], content))
		paths = append(paths, at)
	}
	return paths, nil
}

func (s *Server) serveReport(w http.ResponseWriter, r *http.Request) {
	page := s.reloader.current.Load().Report
	if page == nil {
		writeProblem(w, http.StatusNotFound,
			"there is no report; serve a study for which muster run or muster report has written one")
		return
	}
	w.Header().Set("Content-Security-Policy", reportPolicy)
	fixed(contentTypes[".html"], findings.Served(page)).ServeHTTP(w, r)
}

// fixed answers every request with the same content.
func fixed(contentType string, content []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(content) // It fails only if the client has left.
	})
}
