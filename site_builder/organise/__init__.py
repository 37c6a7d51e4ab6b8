"""The tools that write the files of a campaign."""
