package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	program         = "github.com/lineuplab/muster/cmd/muster"
	versionVariable = "github.com/lineuplab/muster/internal/cli.version"
)

// target is a platform to build for.
type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

func parseTargets(platforms []string) (targets []target, err error) {
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		if system == "" || arch == "" {
			return nil, fmt.Errorf("a target is written as linux/amd64, not %q", platform)
		}
		targets = append(targets, target{system, arch})
	}
	return targets, nil
}

// archive builds the target's archive, and gives its file name too.
func (t target) archive(version, pgo string, manual []file) (name string, archive []byte, err error) {
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	binary, err := t.build(version, pgo)
	if err != nil {
		return "", nil, err
	}
	binaryName, extension, pack := "muster", ".tar.gz", packTar
	if t.os == "windows" {
		binaryName, extension, pack = "muster.exe", ".zip", packZip
	}
	folder := fmt.Sprintf("muster_%s_%s_%s", version, t.os, t.arch)
	files := append([]file{{binaryName, 0o755, binary}, {"THIRD_PARTY_NOTICES.txt", 0o644, notices}}, manual...)
	archive, err = pack(folder, files)
	return folder + extension, archive, err
}

func (t target) build(version, pgo string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "muster-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "muster")
	linker := "-s -w -X " + versionVariable + "=" + version
	args := []string{"build", "-trimpath", "-buildvcs=false", "-pgo", pgo, "-ldflags", linker, "-o", binary, program}
	if _, err := t.goCommand(args...); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// environment sets go to the target, and overrules the settings of whoever builds it.
// GOFLAGS gets a harmless value, since go takes an empty one from its own file.
func (t target) environment() []string {
	return append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly", "GOEXPERIMENT=", "GOWORK=off")
}

func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = t.environment(), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
