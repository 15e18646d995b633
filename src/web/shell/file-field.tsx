interface FileFieldProps {
  label: string;
  multiple?: boolean;
  /** It is given at least one. */
  onFiles(files: File[]): void;
}

/** A labelled choice of files. The same file may be chosen again. */
export function FileField({ label, multiple, onFiles }: FileFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="file"
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
