import type { ComponentProps } from 'react';
import { Checkbox } from '../../ui/checkbox.tsx';

export function ListedCheckbox(props: Omit<ComponentProps<typeof Checkbox>, 'label'>) {
  return (
    <Checkbox
      label="List this table"
      hint="Anyone can then find it, see who sits here, and sit down or watch."
      {...props}
    />
  );
}
