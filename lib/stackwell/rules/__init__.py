"""One module for each rule set, with its class `Rules`, and the parts that several share. Internal."""
