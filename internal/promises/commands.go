package main

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// mostArguments is how far a command's count of arguments is probed.
const mostArguments = 3

// commandFacts describes a tree of commands, and the JSON of the results of each.
func commandFacts(root *cobra.Command, results func(*cobra.Command) []reflect.Type) facts {
	root.InitDefaultCompletionCmd() // Cobra adds these two only when it runs.
	root.InitDefaultVersionFlag()
	s := facts{}
	for queue := []*cobra.Command{root}; len(queue) > 0; queue = queue[1:] {
		command := queue[0]
		queue = append(queue, command.Commands()...)
		s.addCommand(command)
		for i, result := range results(command) {
			subject := "json " + command.CommandPath() + " "
			if i > 0 {
				subject += fmt.Sprintf("(form %d) ", i+1)
			}
			s.addJSON(subject+"$", result, nil)
		}
	}
	return s
}

func (s facts) addCommand(command *cobra.Command) {
	subject := "command " + command.CommandPath()
	s.add(subject, "exists")
	for _, alias := range command.Aliases {
		s.add(subject, "has the alias %s", alias)
	}
	for count := range mostArguments + 1 {
		if !command.HasSubCommands() && command.ValidateArgs(slices.Repeat([]string{"x"}, count)) == nil {
			s.add(subject, "takes %d arguments", count)
		}
	}
	addFlag := func(flag *pflag.Flag) {
		name := subject + " --" + flag.Name
		s.add(name, "%s, default %q", flag.Value.Type(), flag.DefValue)
		if flag.Shorthand != "" {
			s.add(name, "short -%s", flag.Shorthand)
		}
		if flag.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			s.add(subject, "needs --%s", flag.Name)
		}
	}
	command.LocalFlags().VisitAll(addFlag)
	command.InheritedFlags().VisitAll(addFlag)
}
