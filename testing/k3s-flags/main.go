// k3s-flags reads a command line and its config.yaml with k3s's own code, and prints the flags that were set, as JSON.
//
//	k3s-flags server|agent --config FILE
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/k3s-io/k3s/pkg/cli/cmds"
	"github.com/k3s-io/k3s/pkg/configfilearg"
	"github.com/urfave/cli/v2"
)

func printFlags(context *cli.Context) error {
	values := map[string]any{}
	for _, name := range context.LocalFlagNames() {
		values[name] = context.Value(name)
		if list := context.StringSlice(name); list != nil {
			values[name] = list
		}
	}
	return json.NewEncoder(os.Stdout).Encode(values)
}

func main() {
	app := cmds.NewApp()
	app.DisableSliceFlagSeparator = true
	app.Commands = []*cli.Command{cmds.NewServerCommand(printFlags), cmds.NewAgentCommand(printFlags)}
	if err := app.Run(configfilearg.MustParse(os.Args)); err != nil {
		log.Fatal(err)
	}
}
