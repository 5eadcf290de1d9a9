/** For a program that wraps the command. */
export interface MainOptions {
  /** Where the command was typed. Default: the working directory. */
  cwd?: string
  /** The default of `--home`, in place of `$DSH_HOME`. */
  home?: string
  /** The default of `--profile`, in place of `web`. */
  profile?: string
  /** The path of the DSH to boot, given what `--dsh` says. Default: the one that last ran. */
  dsh?(home: string, flag: string | undefined): Promise<string | undefined>
  /** Runs before the profile is booted. It may add patch files, and clean up afterwards. */
  prepare?(target: { home: string; profile: string }): Promise<Preparation | void>
}

export interface Preparation {
  patches?: string[]
  dispose?(): unknown
}
